import { nextTick } from 'vue';
import { paneIdOfView } from '../../../src-main/data-views/declaration';
import type { Staging } from '../../../src-main/protocol/walkthroughs';
import { extensions } from '../../pane-kit/extension';
import { usePipelineStore } from '../../pane-kit/pipeline';
import { useLayoutStore } from '../../stores/layout';
import { useMachineStore } from '../../stores/machine';
import { useProjectStore } from '../../stores/project';
import { useSelectionStore } from '../../stores/selection';

/** Every step starts with these in front, wherever the student has been. */
function usualPanes(): string[] {
  const view = useProjectStore().assignment?.views.at(0);
  return ['source', view ? paneIdOfView(view.id) : 'memory-view'];
}

/** All panes together are too small for an audience. These are the ones that a step points at, and two at least. */
function panesPointedAt({ pane, line, registers, words }: Staging, ofExtensions: string[]): string[] {
  const wanted = [
    line && 'source',
    ...ofExtensions,
    pane ?? (words.length > 0 && 'words'),
    registers.length > 0 && 'registers',
  ];
  const needed = new Set(wanted.filter((id) => typeof id === 'string'));
  return [...new Set([...needed, ...usualPanes()])].slice(0, Math.max(needed.size, usualPanes().length));
}

/** Sets the panes up for a step, leaving nothing of the step before. */
export async function setStage(staging: Staging): Promise<void> {
  const layout = useLayoutStore();
  const { line, pane, enlarged } = staging;
  const ofExtensions = select(staging);
  if (staging.pipeline) usePipelineStore().mode = staging.pipeline;

  const wanted = enlarged ?? (layout.isPresenting ? panesPointedAt(staging, ofExtensions) : undefined);
  const shown = wanted && [...new Set([...wanted, ...(pane ? [pane] : [])])];
  layout.showOnly(shown ?? null);
  if (!shown) for (const usual of usualPanes()) layout.show(usual);

  // A spotlit line is selected whole. Without one, the source shows where the machine is.
  const revealed = line ? { ...line, endColumn: Infinity } : useMachineStore().frame.place;
  if (revealed && (!shown || shown.includes('source'))) {
    await nextTick();
    await useProjectStore().reveal(revealed);
    await nextTick();
  }
  layout.spotlight(pane ?? null);
}

export function clearStage(): void {
  const layout = useLayoutStore();
  select(null);
  layout.spotlight(null);
  layout.showOnly(null);
}

/** Answers with the panes in which extensions show their part. */
function select(staging: Staging | null): string[] {
  const selection = useSelectionStore();
  selection.select(null);
  selection.spotlight = { words: staging?.words, registers: staging?.registers, zoom: staging?.zoom };
  return extensions.flatMap(({ stage }) => stage(staging));
}
