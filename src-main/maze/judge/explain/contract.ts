// Breaches of the contract of perfect_maze: stores that land where they must not, and wrong arguments.
import { hex } from '../../../beta/architecture';
import type { TracedCall } from '../../../checking/trace';
import { isCell } from '../../layout';
import { MAZE_PARAMETERS } from '../../procedure';
import { MAZE_WORD, VISITED_WORD } from '../runner';
import type { MazeCause, MazeEvidence, MazeIncident } from './evidence';

const ARGUMENT_NAMES = MAZE_PARAMETERS.slice(0, 4);

export function strayWrite({ run, solution, trace }: MazeEvidence): MazeIncident | undefined {
  if (!run.strayStore) return undefined;
  const { step, target, after } = run.strayStore;
  const { name, distance } = solution.labelBefore(target);
  const address = trace.has(step) ? trace.addressAt(step) : 4 * target;
  let where = `in the code of main.asm (${name} + ${4 * distance})`;
  if (solution.isOwn(target)) where = `over your own instruction on line ${solution.placeOf(target).line}`;
  else if (target >= solution.stackBase) where = 'far above the top of the stack';
  else if (target === solution.stackBase - 1)
    where = 'just below the stack, and past the end of your own data';
  else if (target < MAZE_WORD) where = 'before the maze';
  else if (target < VISITED_WORD + 16) where = `just past the visited bitmap, ${where}`;
  return {
    code: 'stray-write',
    step,
    message: `This store writes ${hex(after)} at address ${address}, ${where}.`,
    remedy:
      'Write only to the maze, the bitmap, the stack and your own data. Check the address, and the order in ST(value, offset, base).',
  };
}

/** A recursive call that hands on other arguments than `main.asm` gave. */
export function wrongArguments({ trace, solution }: MazeEvidence): MazeCause | undefined {
  const [first, ...recursive] = trace.calls.filter(({ entry }) => entry === solution.entry);
  const differs = ({ args }: TracedCall): number =>
    ARGUMENT_NAMES.findIndex((_, index) => args[index] !== first.args[index]);
  const call = recursive.find((candidate) => differs(candidate) >= 0);
  if (!call) return undefined;
  const index = differs(call);
  const isPermuted = first.args.slice(0, 4).every((value) => call.args.slice(0, 5).includes(value));
  return {
    cause: 'wrong-arguments',
    step: call.step,
    cells: call.args.slice(4, 5).filter(isCell),
    message: `This call passes ${isPermuted ? 'its arguments in the wrong order' : 'a wrong argument'}: ${ARGUMENT_NAMES[index]} is ${call.args[index]}, and should be ${first.args[index]}.`,
    remedy: 'Push the last argument first: curr_cell, visited, nb_cols, nb_rows, and then maze.',
  };
}
