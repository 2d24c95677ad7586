import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, defineAsyncComponent, nextTick, ref, shallowRef } from 'vue';
import type { OpenWalkthrough, WalkthroughSource } from '../../src-main/protocol/teaching';
import { api, onEvent } from '../shared/api';
import { choosePath, openDialog } from '../shared/dialogs';
import { showView } from '../shared/views';
import { useLayoutStore } from '../stores/layout';
import { useMachineStore } from '../stores/machine';
import { clearStage, setStage } from './stage';

const WalkthroughPanel = defineAsyncComponent(() => import('./WalkthroughPanel.vue'));
const MistakesDialog = defineAsyncComponent(() => import('./MistakesDialog.vue'));

/** The walkthrough that is playing, and the step that it is at. */
export const useWalkthroughStore = defineStore('walkthrough', () => {
  const layout = useLayoutStore();
  const machine = useMachineStore();
  const playing = shallowRef<OpenWalkthrough & { source: WalkthroughSource }>();
  const index = ref(0);
  /** Grows whenever a step is entered, also the same one again. */
  const visit = ref(0);

  const step = computed(() => playing.value?.steps[index.value]);
  const hasBack = computed(() => playing.value !== undefined && index.value > 0);
  const hasNext = computed(() => index.value + 1 < (playing.value?.steps.length ?? 0));

  /** Shows the mistakes instead, if it has any, until the writer gives up or has fixed them. */
  async function open(source: WalkthroughSource, firstIndex = 0): Promise<void> {
    const opened = await api.teaching.open(source);
    if ('mistakes' in opened) {
      const name = 'path' in source ? source.path : source.shipped;
      if (await openDialog<boolean>(MistakesDialog, { name, ...opened })) await open(source, firstIndex);
      return;
    }
    playing.value = { ...opened, source };
    layout.sidePanel = WalkthroughPanel;
    showView('lab');
    await goTo(Math.min(firstIndex, opened.steps.length - 1), true);
  }

  async function chooseFile(): Promise<void> {
    const path = await choosePath({
      kind: 'open',
      title: 'Open a walkthrough',
      extensions: ['md', 'markdown'],
    });
    if (path) await open({ path });
  }

  async function goTo(target: number, animate = false): Promise<void> {
    const entered = playing.value?.steps[target];
    if (!entered) return;
    index.value = target;
    const thisVisit = ++visit.value;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const revision = await api.teaching.goTo({ index: target, animate: animate && !isStill });
    // The panes follow the machine first, so that they don't scroll away from a spotlight afterwards.
    await until(() => machine.frame.revision >= revision).toBe(true);
    await nextTick();
    if (thisVisit === visit.value && playing.value) await setStage(entered.staging);
  }

  function forget(): void {
    playing.value = undefined;
    layout.sidePanel = null;
    clearStage();
  }

  async function close(): Promise<void> {
    forget();
    showView('walkthroughs');
    await api.teaching.close();
  }

  onEvent('walkthroughEnded', forget);

  return {
    playing,
    index,
    visit,
    step,
    hasBack,
    hasNext,
    open,
    chooseFile,
    goTo,
    close,
    next: () => goTo(index.value + 1, true),
    back: () => goTo(index.value - 1),
    replay: () => goTo(index.value, true),
    reload: () => playing.value && open(playing.value.source, index.value),
  };
});
