import { DoorOpen } from '@lucide/vue';
import { watch } from 'vue';
import type { MazeFinding } from '../../src-main/maze/finding';
import {
  CELL_COUNT,
  cellOfPixel,
  cellOfVisitedBit,
  isMazeOrBitmap,
  pixelOfBit,
} from '../../src-main/maze/layout';
import type { MazeMarks } from '../../src-main/maze/vocabulary';
import type { Staging } from '../../src-main/protocol/walkthroughs';
import { choiceCommands } from '../pane-kit/choice-commands';
import { extensions } from '../pane-kit/extension';
import { useSelectionStore } from '../stores/selection';
import { useVerdictStore } from '../stores/verdict';
import { useCommands } from '../ui/commands';
import { mazeArrangement } from './arrangement';
import { MASK_MODES, maskMode } from './mask/mode';
import { mazeLayer } from './memory-layer/layer';
import { toolCommands } from './memory-layer/tools';
import { useMazeStore } from './store';
import { labelOf } from './verdict-label';

export default function setUpMaze(): void {
  const maze = useMazeStore();
  const selection = useSelectionStore();

  const verdict = useVerdictStore();
  watch(
    () => verdict.replayed as MazeFinding | null,
    (finding) => (selection.spotlight = { elements: finding?.cells }),
    { flush: 'sync' },
  );

  function stage(staging: Staging | null): string[] {
    const { cells = [], door, path, tool }: MazeMarks = staging?.marks ?? {};
    selection.spotlight = { ...selection.spotlight, elements: cells };
    Object.assign(maze, { door: door ?? null, pathEnds: path ?? null, tool: tool ?? 'inspect' });
    if (door) maskMode.value = 'door';
    if (door) return ['memory-view', 'mask'];
    return cells.length > 0 || path || tool ? ['memory-view'] : [];
  }

  extensions.push({
    id: 'maze',
    applies: () => maze.location !== null,
    arrangement: mazeArrangement,
    setUp: () =>
      useCommands([...choiceCommands('mask', 'Mask calculator', MASK_MODES, maskMode), ...toolCommands()]),
    event: { name: 'door', icon: DoorOpen },
    elements: {
      name: 'cell',
      count: CELL_COUNT,
      ofBit: (bit) =>
        cellOfPixel(pixelOfBit(bit), maze.location?.mazeAddress) ??
        cellOfVisitedBit(bit, maze.location?.visitedAddress),
      isHeldBy: (argumentName) => /(^|_)cell$/.test(argumentName),
    },
    isPattern: (byteAddress) => maze.location !== null && isMazeOrBitmap(byteAddress, maze.location),
    showsFault: () => Object.values(maze.faults ?? {}).flat().length > 0,
    stage,
    labelOf,
    memoryLayer: mazeLayer(),
  });
}
