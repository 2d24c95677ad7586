import { defineStore } from 'pinia';
import { computed } from 'vue';
import type { Diagnostic, Place } from '../../src-main/protocol/debug';
import { api } from '../shared/api';
import { useMachineStore } from '../stores/machine';
import { useProjectStore } from '../stores/project';

export interface Problem extends Diagnostic {
  /** For what was found in a run: takes the machine to that moment. */
  replay?: { title: string; run(): unknown };
}

export function describePlace({ file, line }: Place): string {
  return `${file}:${line}`;
}

/** Keeps the earlier list while it says the same, as each frame and each keystroke brings a new one. */
function steady<Item>(read: () => Item[]): Readonly<{ value: Item[] }> {
  return computed((previous?: Item[]) => {
    const next = read();
    return previous && JSON.stringify(previous) === JSON.stringify(next) ? previous : next;
  });
}

/** What is wrong with the program, whoever found it. */
export const useProblemsStore = defineStore('problems', () => {
  const project = useProjectStore();
  const machine = useMachineStore();

  const assembly = computed<Problem[]>(() => project.diagnostics);
  const hasErrors = computed(() => assembly.value.some(({ severity }) => severity === 'error'));

  // With errors, what was found in a run belongs to an earlier text.
  const findings = steady(() => (hasErrors.value ? [] : machine.readableFrame.findings));
  const runTime = computed(() =>
    findings.value.map(({ step, ...diagnostic }): Problem => ({
      ...diagnostic,
      replay: { title: `Go to step ${step.toLocaleString('en')}`, run: () => api.debug.seek({ step }) },
    })),
  );

  /** For the Problems pane. */
  const listed = computed(() => [...assembly.value, ...runTime.value]);
  /** For the editor. */
  const all = computed(() => listed.value);

  return { hasErrors, listed, all };
});
