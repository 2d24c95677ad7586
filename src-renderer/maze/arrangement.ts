import { group, MACHINE_COLUMN, split, type Arrangement } from '../pane-kit/arrangement';
import { useProjectStore } from '../stores/project';
import { useSetting } from '../stores/settings';
import { useMazeStore } from './store';

/** Also while a solution's errors keep it from being assembled. */
export const wantsMazePanes = (): boolean =>
  useMazeStore().location !== null || useProjectStore().assignment?.judge === 'maze';

/** The five panes of the assignment, each whole in a window of 1366 × 768. */
export function mazeArrangement(): Arrangement | undefined {
  if (!wantsMazePanes()) return undefined;
  return {
    kind: 'maze',
    columns: [
      split(432, group('source', 480), group('bottom', 180)),
      split(600, group('memory', 356, 'memory-view'), split(304, group('visited', 276), group('mask', 324))),
      MACHINE_COLUMN,
    ],
    formerLayout: useSetting<Arrangement['formerLayout']>('lab.layout', undefined).value,
  };
}
