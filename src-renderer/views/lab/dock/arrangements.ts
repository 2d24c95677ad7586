import { paneIdOfView } from '../../../../src-main/data-views/declaration';
import { group, MACHINE_COLUMN, split, type Arrangement } from '../../../pane-kit/arrangement';
import { extensions } from '../../../pane-kit/extension';
import { useMachineStore } from '../../../stores/machine';
import { useProjectStore } from '../../../stores/project';

const SOURCE_COLUMN = split(456, group('source', 480), group('bottom', 180));

const PLAIN: Arrangement = {
  kind: 'program',
  columns: [SOURCE_COLUMN, split(576, group('memory', 356), group('words', 304, 'words')), MACHINE_COLUMN],
};

const WITH_CONSOLE: Arrangement = {
  kind: 'console program',
  columns: [
    SOURCE_COLUMN,
    split(576, group('console', 304, 'console'), group('memory', 356)),
    MACHINE_COLUMN,
  ],
};

/** The verdict lies under the source, and the statement under the first two views, or under the console. */
function forAssignment(viewIds: string[], hasConsole: boolean): Arrangement {
  const [first, second] = [...viewIds.map(paneIdOfView), ...(hasConsole ? ['console'] : [])];
  const pictures = second
    ? [group('data', 236, first), group('more data', 184, second)]
    : first
      ? [group('data', 356, first)]
      : [];
  return {
    kind: ['assignment', ...viewIds, ...(hasConsole ? ['with a console'] : [])].join(' '),
    columns: [
      split(456, group('source', 400), group('bottom', 260, 'check')),
      split(576, ...pictures, group('memory', second ? 240 : 304, 'statement')),
      MACHINE_COLUMN,
    ],
  };
}

/** The one that suits the open program. */
export function currentArrangement(): Arrangement {
  const own = extensions.flatMap(({ arrangement }) => arrangement() ?? []).at(0);
  if (own) return own;
  const { assignment } = useProjectStore();
  const hasConsole = useMachineStore().program?.options.tty ?? false;
  if (assignment)
    return forAssignment(
      assignment.views.map(({ id }) => id),
      hasConsole,
    );
  return hasConsole ? WITH_CONSOLE : PLAIN;
}
