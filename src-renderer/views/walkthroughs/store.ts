import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, defineAsyncComponent, nextTick, ref, shallowRef, watch } from 'vue';
import type { Judgement, OpenWalkthrough, WalkthroughSource } from '../../../src-main/protocol/walkthroughs';
import { api, onEvent } from '../../api/api';
import { choosePath, openDialog } from '../../ui/dialogs';
import { showView } from '../../ui/views';
import { useLayoutStore } from '../../stores/layout';
import { useMachineStore } from '../../stores/machine';
import { clearStage, setStage } from './stage';

const MistakesDialog = defineAsyncComponent(() => import('./MistakesDialog.vue'));

/** The walkthrough that is playing, and the step that it is at. */
export const useWalkthroughStore = defineStore('walkthrough', () => {
  const layout = useLayoutStore();
  const machine = useMachineStore();
  const playing = shallowRef<OpenWalkthrough>();
  const index = ref(0);
  /** Grows whenever a step is entered, also the same one again. */
  const visit = ref(0);
  /** Of the last answer in this visit. */
  const judgement = shallowRef<Judgement>();

  const step = computed(() => playing.value?.steps[index.value]);
  const hasBack = computed(() => playing.value !== undefined && index.value > 0);
  const hasNext = computed(() => index.value + 1 < (playing.value?.steps.length ?? 0));

  /** Shows the mistakes instead, if it has any, until the writer gives up or has fixed them. */
  async function open(source: WalkthroughSource, firstIndex = 0): Promise<void> {
    const opened = await api.walkthroughs.open(source);
    if ('mistakes' in opened) {
      const name = 'path' in source ? source.path : source.shipped;
      if (await openDialog<boolean>(MistakesDialog, { name, ...opened })) await open(source, firstIndex);
      return;
    }
    show(opened);
    await goTo(Math.min(firstIndex, opened.steps.length - 1), true);
  }

  /** Takes up what was playing before the page was reloaded, and leaves the machine and the source as they are. */
  async function resume(): Promise<void> {
    const place = await api.walkthroughs.playing();
    if (!place) return;
    show(place.walkthrough);
    index.value = place.index;
    await stageAt(0);
  }

  function show(walkthrough: OpenWalkthrough): void {
    playing.value = walkthrough;
    showView('lab');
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
    if (!playing.value?.steps[target]) return;
    index.value = target;
    judgement.value = undefined;
    const thisVisit = ++visit.value;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const { source } = playing.value;
    const revision = await api.walkthroughs.goTo({ index: target, animate: animate && !isStill });
    await (revision === null ? open(source, target) : stageAt(revision, thisVisit));
  }

  /** The panes follow the machine first, so that they don't scroll away from a spotlight afterwards. */
  async function stageAt(revision: number, forVisit = visit.value): Promise<void> {
    await until(() => machine.frame.revision >= revision).toBe(true);
    await nextTick();
    if (forVisit === visit.value && step.value) await setStage(step.value.staging);
  }

  async function showJudgement(pending: Promise<Judgement>): Promise<void> {
    const thisVisit = visit.value;
    const given = await pending;
    if (thisVisit === visit.value) judgement.value = given;
  }

  const next = (): Promise<void> => goTo(index.value + 1, true);
  const reveal = (): Promise<void> => showJudgement(api.walkthroughs.reveal({ index: index.value }));

  /** A presenter has only the clicker in hand, so it gives the answer to an open question before it moves on. */
  function advance(): Promise<void> {
    const isOpen = step.value?.prompt && (!judgement.value || judgement.value.verdict === 'wrong');
    return layout.isPresenting && isOpen ? reveal() : next();
  }

  function forget(): void {
    playing.value = undefined;
    clearStage();
  }

  async function close(): Promise<void> {
    forget();
    showView('walkthroughs');
    await api.walkthroughs.close();
  }

  onEvent('walkthroughEnded', forget);
  watch(
    () => layout.isPresenting,
    () => stageAt(0),
  );

  return {
    playing,
    index,
    visit,
    judgement,
    step,
    hasBack,
    hasNext,
    open,
    resume,
    chooseFile,
    goTo,
    close,
    next,
    advance,
    reveal,
    answer: (typed: string) => showJudgement(api.walkthroughs.answer({ index: index.value, typed })),
    back: () => goTo(index.value - 1),
    replay: () => goTo(index.value, true),
    reload: () => playing.value && open(playing.value.source, index.value),
  };
});
