import { defineStore } from 'pinia';
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import type { PipelineColumn, PipelineMode, PipelineStep, Slot, Stage } from '../../src-main/protocol/timing';
import { api } from '../api/api';
import { useMachineStore } from '../stores/machine';
import { useProjectStore } from '../stores/project';
import { useChoiceSetting } from '../stores/settings';
import { createQueue } from '../ui/queue';
import { askedWhileVisible } from './asked-while-visible';

export const STAGES: Stage[] = ['IF', 'RF', 'ALU', 'MEM', 'WB'];
export const MODE_TITLES: Record<PipelineMode, string> = { bypass: 'Full bypassing', stall: 'Stalls alone' };

/** The pipeline at one cycle. The machine itself moves by instructions: its next one is the first not yet past RF. */
export const usePipelineStore = defineStore('pipeline', () => {
  const machine = useMachineStore();
  const project = useProjectStore();
  const mode = useChoiceSetting('pipeline.mode', MODE_TITLES, 'bypass');
  /** The model counts only while some pane uses it. */
  const users = ref(0);
  const isOn = computed(() => users.value > 0);
  watch(isOn, () => api.timing.setPipeline({ isOn: isOn.value }), { immediate: true });

  const ask = (): ReturnType<typeof api.timing.pipeline> => api.timing.pipeline({ mode: mode.value });
  const view = askedWhileVisible([() => machine.readableFrame, mode], ask, isOn);
  const chosenCycle = shallowRef<number>();

  /** Unless another was stepped to, the cycle in which the machine's next instruction leaves RF. */
  const column = computed<PipelineColumn | undefined>(() => {
    const present = view.value?.columns.filter(({ step }) => step === view.value?.step) ?? [];
    return present.find(({ cycle }) => cycle === chosenCycle.value) ?? present.at(view.value?.step ? -1 : 0);
  });
  const isAtLastColumn = computed(() => column.value === view.value?.columns.at(-1));
  const canGoForward = computed(
    () => !!column.value && !project.firstError && !(isAtLastColumn.value && machine.hasEnded),
  );
  const canGoBack = computed(() => !!column.value && column.value !== view.value?.columns[0]);

  const inTurn = createQueue();

  /** Moves are made one after another, so that no quick key press is lost. */
  function move(cycles: 1 | -1): Promise<void> {
    return inTurn(async () => {
      if (!column.value || !(cycles > 0 ? canGoForward : canGoBack).value) return;
      const { cycle, step } = column.value;
      if (view.value?.columns.find((other) => other.cycle === cycle + cycles)?.step !== step) {
        await (cycles > 0
          ? api.debug.run({ kind: 'instruction' })
          : api.debug.runBack({ kind: 'instruction' }));
        view.value = await ask();
      }
      chosenCycle.value = cycle + cycles;
    });
  }

  function stepAt(step: number): PipelineStep | undefined {
    return view.value?.steps.find((other) => other.step === step);
  }

  /** The assembly that a stage holds. */
  function textOf(slot: Slot | null, stage: Stage): string {
    if (!slot) return '';
    if (slot.kind === 'fetch') return slot.fetched.disassembly;
    const held = slot.kind === 'instruction' ? stepAt(slot.step) : undefined;
    if (!held) return 'NOP';
    const isReplaced = held.path.kind === 'interrupt' || (held.path.kind === 'trap' && stage !== 'RF');
    return isReplaced ? 'BNE(R31, 0, XP)' : held.fetched.disassembly;
  }

  return { mode, users, isOn, view, column, canGoForward, canGoBack, move, stepAt, textOf };
});

/** Keeps the model on for as long as the calling component lasts. */
export function usePipeline(): ReturnType<typeof usePipelineStore> {
  const pipeline = usePipelineStore();
  pipeline.users++;
  onScopeDispose(() => pipeline.users--);
  return pipeline;
}
