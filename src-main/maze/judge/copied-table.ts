import type { Solution } from '../../checking/solution';
import { withoutRun } from '../../checking/verdict';
import type { Finding } from '../../checking/verdict';
import { CELL_COUNT, neighboursOf } from '../layout';

const WORDS_PER_CELL = 4;

/**
 * The demonstration, which students can read, has a table with four words for each cell: its neighbours, and the cell
 * itself in place of those beyond a border. A solution with that table, in any order of the four, has copied it.
 */
export function copiedTable(solution: Solution): Finding | undefined {
  const { words } = solution;
  function listsNeighbours(start: number, cell: number): boolean {
    const list = words.subarray(start, start + WORDS_PER_CELL);
    return neighboursOf(cell).every((neighbour) => list.includes(neighbour));
  }
  for (let start = 0; start + WORDS_PER_CELL * CELL_COUNT <= words.length; start++) {
    if (!solution.isOwnData(start)) continue;
    let cell = 0;
    while (cell < CELL_COUNT && listsNeighbours(start + WORDS_PER_CELL * cell, cell)) cell++;
    if (cell < CELL_COUNT) continue;
    return withoutRun({
      severity: 'error',
      code: 'neighbour-table',
      message:
        "The solution has a table of each cell's neighbours, as the demonstration does. That is no answer to the assignment.",
      remedy: 'Work the neighbours out from the arguments curr_cell, nb_rows and nb_cols.',
      ...solution.placeOf(start + WORDS_PER_CELL),
    });
  }
  return undefined;
}
