import isEqual from 'fast-deep-equal/es6';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { DebuggedTest, Finding, LiveVerdict } from '../../src-main/protocol/grading';
import { api, onEvent } from '../api/api';
import { useMachineStore } from './machine';
import { useProjectStore } from './project';

/** The checker's verdict on the open solution, which follows the text as it is typed. */
export const useVerdictStore = defineStore('verdict', () => {
  const machine = useMachineStore();
  const project = useProjectStore();
  const live = shallowRef<LiveVerdict>({ id: -1, state: 'checking', verdict: null });
  /** The finding that the debugger was last taken to. It stays marked until the run or the text starts afresh. */
  const marked = shallowRef<Finding | null>(null);
  const debugged = shallowRef<DebuggedTest | null>(null);
  /** The finding whose run is in the debugger. */
  const replayed = computed(() => {
    if (!debugged.value) return marked.value;
    const { test, finding } = debugged.value;
    return live.value.verdict?.tests.find(({ name }) => name === test)?.findings[finding ?? -1] ?? null;
  });
  onEvent('debuggedTestChanged', (test) => ([debugged.value, marked.value] = [test, null]));
  void api.grading.debuggedTest().then((test) => (debugged.value = test));

  function take(next: LiveVerdict): void {
    if (next.id >= live.value.id) live.value = next;
  }
  onEvent('verdictChanged', take);
  watch(
    () => project.files,
    async () => take(await api.grading.verdict()),
    { immediate: true },
  );

  function markReplayed(finding: Finding | null): void {
    marked.value = finding;
  }
  watch(
    [() => live.value.id, () => machine.frame.step === 0],
    ([id, isAtStart], [previousId]) => {
      if (isAtStart || id !== previousId) markReplayed(null);
    },
    { flush: 'sync' },
  );

  /** Runs a finding's seed in the debugger, up to the guilty instruction. */
  async function replay(finding: Finding): Promise<void> {
    const { id, verdict } = live.value;
    await api.grading.replay({
      verdictId: id,
      finding: verdict?.findings.findIndex((other) => isEqual(other, finding)) ?? 0,
    });
    if (!debugged.value) markReplayed(finding);
  }

  /** Starts a test in the debugger, at the program's first instruction in it. */
  async function debugTest(test: string): Promise<void> {
    await api.grading.debugTest({ test });
    const { place } = await machine.freshFrame();
    if (place) await project.reveal(place);
  }

  return {
    state: computed(() => live.value.state),
    /** While `state` is `checking`, this is about the text before the latest change. */
    verdict: computed(() => live.value.verdict),
    /** Always about the present text, and so empty while it is being checked. */
    findings: computed(() => (live.value.state === 'done' ? (live.value.verdict?.findings ?? []) : [])),
    problem: computed(() => live.value.problem),
    debugged,
    debugTest,
    replayed,
    markReplayed,
    replay,
  };
});
