import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { ClassResults, Grade, GradingEvents } from '../../../src-main/protocol/grading';
import { api, onEvent } from '../../api/api';
import { choosePath, confirm } from '../../ui/dialogs';
import { notify } from '../../ui/notices';
import { showView } from '../../ui/views';
import { useLayoutStore } from '../../stores/layout';
import { useVerdictStore } from '../../stores/verdict';

/** The class that is being graded, or was last. */
export const useClassStore = defineStore('class', () => {
  const folder = shallowRef('');
  const results = shallowRef<ClassResults | null>(null);
  /** Null unless grading is under way. */
  const progress = shallowRef<GradingEvents['gradingProgress'] | null>(null);
  const selectedFile = shallowRef<string>();
  const selected = computed(() => results.value?.submissions.find(({ file }) => file === selectedFile.value));
  let latestRequest = 0;

  onEvent('gradingProgress', (next) => {
    if (progress.value) progress.value = next;
  });

  async function grade(chosen: string): Promise<void> {
    const request = ++latestRequest;
    showView('grading');
    progress.value = { done: 0, total: 0 };
    try {
      const graded = await api.grading.gradeFolder({ folder: chosen });
      if (!graded) return;
      folder.value = chosen;
      results.value = graded;
      if (!selected.value) selectedFile.value = graded.submissions[0].file;
    } finally {
      if (request === latestRequest) progress.value = null;
    }
  }

  async function chooseFolder(): Promise<void> {
    const chosen = await choosePath({ kind: 'folder', title: 'Choose the folder of submissions' });
    if (chosen) await grade(chosen);
  }

  async function cancel(): Promise<void> {
    progress.value = null;
    await api.grading.cancelGrading();
  }

  async function saveReports(): Promise<void> {
    const target = await choosePath({ kind: 'folder', title: 'Choose a folder for the reports' });
    if (!target) return;
    if (!(await api.grading.writeReports({ folder: target, overwrite: false })).written) {
      const message = `${target} already has a grades.csv, grades.json or index.html.`;
      if (!(await confirm({ title: 'Replace the reports?', message, action: 'Replace' }))) return;
      await api.grading.writeReports({ folder: target, overwrite: true });
    }
    notify(`Wrote grades.csv, grades.json and index.html in ${target}.`);
  }

  /** Opens a copy in the Lab view, at the guilty instruction if a finding with a run is given. */
  async function open({ file, findings }: Grade, findingIndex?: number): Promise<void> {
    const finding = findingIndex === undefined ? undefined : findings[findingIndex];
    const isReplay = finding !== undefined && finding.step !== null;
    await api.grading.openSubmission({ file, finding: isReplay ? findingIndex : undefined });
    showView('lab');
    useLayoutStore().show('check');
    if (isReplay) useVerdictStore().markReplayed(finding);
  }

  const gradeAgain = (): Promise<void> => grade(folder.value);
  return {
    folder,
    results,
    progress,
    selectedFile,
    selected,
    chooseFolder,
    gradeAgain,
    cancel,
    saveReports,
    open,
  };
});
