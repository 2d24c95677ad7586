import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { grouped } from '../../src-main/base/grouped';
import type { Diagnostic, Place } from '../../src-main/protocol/debug';
import type { Finding } from '../../src-main/protocol/grading';
import type { QuickFix } from '../../src-main/protocol/language';
import { api } from '../api/api';
import { useMachineStore } from './machine';
import { useProjectStore } from './project';
import { stableComputed } from './stable';
import { useVerdictStore } from './verdict';

export interface Problem extends Diagnostic {
  /** For what was found in a run: takes the machine to that moment. */
  replay?: { title: string; run(): unknown };
}

export function describePlace({ file, line }: Pick<Place, 'file' | 'line'>): string {
  return `${file}:${line}`;
}

export function replayTitleOf({ step }: Finding): string {
  return `Replay to step ${grouped(step ?? 0)}`;
}

export function problemOf(finding: Finding): Problem {
  if (finding.step === null) return { ...finding, replay: undefined };
  return {
    ...finding,
    replay: { title: replayTitleOf(finding), run: () => useVerdictStore().replay(finding) },
  };
}

function isSameFault(a: Diagnostic, b: Diagnostic): boolean {
  return a.code === b.code && a.file === b.file && a.line === b.line;
}

/** What is wrong with the program, whoever found it. */
export const useProblemsStore = defineStore('problems', () => {
  const project = useProjectStore();
  const machine = useMachineStore();
  const verdict = useVerdictStore();

  const assembly = computed<Problem[]>(() => project.diagnostics);
  const hasErrors = computed(() => project.firstError !== undefined);

  // With errors, what was found in a run belongs to an earlier text.
  const findings = stableComputed(() => (hasErrors.value ? [] : machine.readableFrame.findings));
  const runTime = computed(() =>
    findings.value.map(({ step, ...diagnostic }): Problem => ({
      ...diagnostic,
      replay: { title: `Go to step ${grouped(step)}`, run: () => api.debug.seek({ step }) },
    })),
  );

  /** For the Problems pane. */
  const listed = computed(() => [...assembly.value, ...runTime.value]);
  /** The checker repeats the assembler, and runs its own copies of the given files, whose lines may differ. */
  const checked = computed(() =>
    verdict.findings
      .filter(
        ({ file, step, code }) =>
          project.assignment?.handIn.includes(file) && (step !== null || code === 'undocumented'),
      )
      .filter((finding, index, all) => index === all.findIndex((other) => isSameFault(other, finding)))
      .filter((finding) => !runTime.value.some((other) => isSameFault(other, finding)))
      .map(problemOf),
  );
  /** For the editor. The checker's findings have their own list, in the Check pane. */
  const all = computed(() => [...listed.value, ...checked.value]);

  /** The quick fix last asked for; a new object each time, for the editor to watch. */
  const requestedFix = shallowRef<QuickFix>();
  const requestFix = (fix: QuickFix): void => void (requestedFix.value = { ...fix });

  return { hasErrors, listed, all, requestedFix, requestFix };
});
