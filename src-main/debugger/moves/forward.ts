import { wordIndexOf } from '../../beta/architecture';
import { locateMaze } from '../../maze/layout';
import type { Move } from '../scheduler';
import { codeAtLine, onSameLine } from '../triggers/breakpoints';
import { doorOpening } from '../triggers/doors';
import { arrivalAt } from '../triggers/trigger';
import type { Goal } from './goals';
import type { Traveller } from './traveller';

export const NO_MAZE = 'This program has no maze, so it has no doors.';

export function* moveForward(traveller: Traveller, goal: Goal): Move<unknown> {
  const { machine, calls } = traveller.recording;
  switch (goal.kind) {
    case 'end':
      return yield* traveller.runTo(undefined, 'paced');
    case 'instruction':
      return yield* traveller.stepOnce();
    case 'line':
    case 'over':
      return yield* finishLine(traveller, goal.kind === 'over');
    case 'out':
      if (calls.depth === 0)
        return traveller.inform('No call is in progress, so there is nothing to step out of.');
      return yield* finishCall(traveller);
    case 'door': {
      const maze = locateMaze(machine.program.labels);
      if (!maze) return traveller.inform(NO_MAZE);
      return (
        (yield* traveller.runTo(doorOpening(machine, maze.mazeAddress), 'flat-out')) &&
        (yield* traveller.stepOnce())
      );
    }
    case 'cursor': {
      const code = codeAtLine(machine.program, goal.file, goal.line);
      if (!code)
        return traveller.inform(`There is no instruction on line ${goal.line} or after it to run to.`);
      return yield* traveller.runTo(arrivalAt(code.words), 'flat-out');
    }
    case 'address':
      return yield* traveller.runTo(arrivalAt([wordIndexOf(goal.byteAddress)]), 'flat-out');
    case 'depth':
      return yield* traveller.runTo(
        arrivalAt('anywhere', () => calls.depth === goal.depth),
        'flat-out',
      );
  }
}

/** Steps until another line begins, or this one begins again. */
function* finishLine(traveller: Traveller, overCalls: boolean): Move {
  const { machine, calls } = traveller.recording;
  const { depth } = calls;
  for (;;) {
    const from = wordIndexOf(machine.pc);
    if (!(yield* traveller.stepOnce())) return;
    if (overCalls && calls.depth > depth && !(yield* finishCall(traveller))) return;
    const to = wordIndexOf(machine.pc);
    if (to <= from || !onSameLine(machine.program, from, to)) return;
    yield;
  }
}

function* finishCall(traveller: Traveller): Move<boolean> {
  const { calls } = traveller.recording;
  const { depth } = calls;
  const returnWord = calls.returnWordAt(calls.recordedDepth - 1);
  return yield* traveller.runTo(
    arrivalAt([returnWord], () => calls.depth < depth),
    'flat-out',
  );
}
