import { doorBetween, isDoor } from '../../doors';
import type { Door } from '../../doors';
import { COLUMNS } from '../../layout';
import type { MazeRun } from '../runner';
import { firstWrongMark, marksOf } from '../rules';
import type { Trace, TracedCall } from '../../../checking/trace';

const CELL_ARGUMENT = 4;

/** By the difference between two cells' numbers. */
export const DIRECTIONS = new Map([
  [-1, 'left'],
  [1, 'right'],
  [-COLUMNS, 'up'],
  [COLUMNS, 'down'],
]);

/** The search going on from one cell to another. */
export interface SearchMove {
  from: number;
  to: number;
  step: number;
  /** Undefined if the two are not neighbours. */
  door: Door | undefined;
  /** The call of `perfect_maze` for `to`, if the solution recurses through that label. */
  call?: TracedCall;
}

/** Where the solution meant to go, as far as that can be told. Empty for one that does not recurse. */
export function movesOf(trace: Trace, run: MazeRun): SearchMove[] {
  const calls = trace.calls.filter(({ entry }) => entry === run.call?.entry);
  return calls.length > 1 ? movesByCalls(trace, run, calls) : movesByMarks(run);
}

function move(from: number, to: number, step: number, call?: TracedCall): SearchMove {
  const door = doorBetween(from, to);
  return { from, to, step, door: isDoor(door) ? door : undefined, call };
}

function movesByCalls(trace: Trace, run: MazeRun, calls: TracedCall[]): SearchMove[] {
  const isMazeCall = new Set(calls);
  const enclosing = (call: TracedCall | undefined): TracedCall | undefined => {
    while (call && !isMazeCall.has(call)) call = call.caller;
    return call;
  };
  const { mazeStores, visitedStores } = run;
  const changes = [...mazeStores, ...visitedStores].filter(({ before, after }) => before !== after);
  const busyCalls = new Set([
    ...changes.map(({ step }) => enclosing(trace.callAt(step))),
    ...calls.map(({ caller }) => enclosing(caller)),
  ]);

  const entered = new Set([run.startCell]);
  const moves: SearchMove[] = [];
  for (const call of calls) {
    const caller = enclosing(call.caller);
    if (!caller) continue;
    const next = move(caller.args[CELL_ARGUMENT], call.args[CELL_ARGUMENT], call.step, call);
    // Some solutions call first and ask later: a call that just comes back from a wrong cell is no move.
    const isNew = next.door !== undefined && !entered.has(next.to);
    if (!isNew && !busyCalls.has(call) && call.returnStep !== undefined) continue;
    entered.add(next.to);
    moves.push(next);
  }
  return moves;
}

/** Each marked cell was reached from the latest that was marked in a shallower call. */
function movesByMarks(run: MazeRun): SearchMove[] {
  const marks = marksOf(run);
  if (marks[0]?.cell !== run.startCell || new Set(marks.map(({ store }) => store.depth)).size < 4) return [];
  const path = [{ cell: run.startCell, depth: -1 }];
  return marks.slice(1).map(({ cell, store: { depth, step } }) => {
    while (path[path.length - 1].depth >= depth) path.pop();
    const from = path[path.length - 1].cell;
    path.push({ cell, depth });
    return move(from, cell, step);
  });
}

/**
 * For a solution whose calls can't be followed: the moves that its marks show by themselves. Those are from one
 * marked cell straight to the next, and say nothing of where the search went after turning back.
 */
export function evidentMoves(run: MazeRun): SearchMove[] {
  const marks = marksOf(run);
  const wrongMark = firstWrongMark(run);
  return marks.slice(1).flatMap(({ cell, store }, index) => {
    const next = move(marks[index].cell, cell, store.step);
    return store === wrongMark || (next.door && store.step < (wrongMark?.step ?? Infinity)) ? next : [];
  });
}
