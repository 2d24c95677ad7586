import { nextTick } from 'vue';
import type { Staging } from '../../../src-main/protocol/walkthroughs';
import { maskMode } from '../../maze/mask/mode';
import { useLayoutStore } from '../../stores/layout';
import { useMachineStore } from '../../stores/machine';
import { useProjectStore } from '../../stores/project';
import { useSelectionStore } from '../../stores/selection';

/** Every step starts with these in front, wherever the student has been. */
const USUAL_PANES = ['source', 'memory-view'];

/** All panes together are too small for an audience. These are the ones that a step points at, and two at least. */
function panesInQuestion({ pane, line, registers, words, cells, door, path, tool }: Staging): string[] {
  const needs = {
    source: line,
    'memory-view': cells.length > 0 || door || path || tool,
    words: words.length > 0 && !pane,
    registers: registers.length > 0,
    mask: door,
    ...(pane && { [pane]: true }),
  };
  const needed = Object.keys(needs).filter((id) => needs[id as keyof typeof needs]);
  return [...new Set([...needed, ...USUAL_PANES])].slice(0, Math.max(needed.length, USUAL_PANES.length));
}

/** Sets the panes up for a step, leaving nothing of the step before. */
export async function setStage(staging: Staging): Promise<void> {
  const layout = useLayoutStore();
  const { line, pane, enlarged } = staging;
  select(staging);

  const wanted = enlarged ?? (layout.isPresenting ? panesInQuestion(staging) : undefined);
  const shown = wanted && [...new Set([...wanted, ...(pane ? [pane] : [])])];
  layout.showOnly(shown ?? null);
  if (!shown) for (const usual of USUAL_PANES) layout.show(usual);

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
  select({ cells: [], words: [], registers: [] });
  layout.spotlight(null);
  layout.showOnly(null);
}

function select({ cells, words, registers, zoom, door, path, tool }: Staging): void {
  const selection = useSelectionStore();
  selection.select(null);
  selection.spotlight = { cells, words, registers, zoom };
  selection.door = door ?? null;
  selection.pathEnds = path ?? null;
  selection.tool = tool ?? 'inspect';
  if (door) maskMode.value = 'door';
}
