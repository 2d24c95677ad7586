import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Finding, LiveVerdict } from '../../src-main/protocol/grading';
import { api, onEvent } from '../api/api';
import { useMachineStore } from './machine';
import { useProjectStore } from './project';

/** The checker's verdict on the open solution, which follows the text as it is typed. */
export const useVerdictStore = defineStore('verdict', () => {
  const machine = useMachineStore();
  const project = useProjectStore();
  const live = shallowRef<LiveVerdict>({ id: -1, state: 'checking', verdict: null });
  /** The finding that the debugger was last taken to. It stays marked until the run or the text starts afresh. */
  const replayed = shallowRef<Finding | null>(null);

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
    replayed.value = finding;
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
    await api.grading.replay({ verdictId: id, finding: verdict?.findings.indexOf(finding) ?? 0 });
    markReplayed(finding);
  }

  return {
    state: computed(() => live.value.state),
    /** While `state` is `checking`, this is about the text before the latest change. */
    verdict: computed(() => live.value.verdict),
    /** Always about the present text, and so empty while it is being checked. */
    findings: computed(() => (live.value.state === 'done' ? (live.value.verdict?.findings ?? []) : [])),
    replayed,
    markReplayed,
    replay,
  };
});
