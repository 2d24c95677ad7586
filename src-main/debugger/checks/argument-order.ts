import { SP } from '../../beta/architecture';
import { noWatches, Watch } from '../../beta/machine/observer';
import { callPlaceAt, proceduresByEntry } from '../naming';
import { argumentsAt } from '../stack-layout';
import type { Check } from './check';

/** A call that has all of its procedure's fixed arguments on the stack, but not in their places. */
export const checkArgumentOrder: Check = ({ machine, extension = {}, isOn, report }) => {
  const { program, memory, registers, calls } = machine;
  if (!isOn('argument-order') || !calls) return undefined;
  const procedures = proceduresByEntry(program, extension);
  const watches = noWatches();
  for (const [entry, { fixedArguments }] of procedures) if (fixedArguments) watches[entry] = Watch.Fetch;
  return {
    watches,
    beforeFetch(entry) {
      const { label, parameters = [], fixedArguments: expected = [] } = procedures.get(entry) ?? {};
      const passed = argumentsAt(
        memory,
        machine.mmu.physicalAddress(machine.pc, registers[SP]),
        parameters.length,
      );
      const misplaced = expected.findIndex((value, index) => passed[index] !== value);
      if (misplaced < 0 || calls.depth === 0 || !expected.every((value) => passed.includes(value)))
        return false;
      return report('argument-order', () => ({
        message: `${label} gets its arguments in the wrong order: ${parameters[misplaced]} is ${passed[misplaced]}, and should be ${expected[misplaced]}.`,
        remedy: `Push the last argument first: ${[...parameters].reverse().join(', ')}.`,
        place: callPlaceAt(machine, calls.recordedDepth - 1),
      }));
    },
  };
};
