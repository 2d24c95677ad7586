import { SP, wordIndexOf } from '../../beta/architecture';
import { noWatches, Watch } from '../../beta/machine/observer';
import { COLUMNS, locateMaze, ROWS } from '../../maze/layout';
import { callPlaceAt } from '../naming';
import { argumentAddress } from '../stack-layout';
import { MAZE_PARAMETERS, MAZE_PROCEDURE } from '../../maze/procedure';
import type { Check } from './check';

/** A call of `perfect_maze` that has all the right values on the stack, but not in their places. */
export const checkArgumentOrder: Check = ({ machine, isOn, report }) => {
  const { program, memory, registers, calls } = machine;
  const maze = locateMaze(program.labels);
  const entry = program.labels.get(MAZE_PROCEDURE);
  if (!isOn('argument-order') || !maze || entry === undefined || !calls) return undefined;
  const expected = [maze.mazeAddress, ROWS, COLUMNS, maze.visitedAddress];
  const watches = noWatches();
  watches[wordIndexOf(entry)] = Watch.Fetch;
  return {
    watches,
    beforeFetch() {
      const passed = MAZE_PARAMETERS.map(
        (_, index) => memory[wordIndexOf(argumentAddress(registers[SP], index))],
      );
      const misplaced = expected.findIndex((value, index) => passed[index] !== value);
      if (misplaced < 0 || calls.depth === 0 || !expected.every((value) => passed.includes(value)))
        return false;
      return report('argument-order', () => ({
        message: `${MAZE_PROCEDURE} gets its arguments in the wrong order: ${MAZE_PARAMETERS[misplaced]} is ${passed[misplaced]}, and should be ${expected[misplaced]}.`,
        remedy: `Push the last argument first: ${[...MAZE_PARAMETERS].reverse().join(', ')}.`,
        place: callPlaceAt(machine, calls.recordedDepth - 1),
      }));
    },
  };
};
