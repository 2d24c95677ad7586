import { MEMORY_WORDS, R31, registerName } from '../../beta/architecture';
import { instructionsNamed } from '../../beta/inspect-program';
import { add, constantOf, decode, destinationOf, raOf, rbOf, subtract } from '../../beta/instructions';
import { Machine } from '../../beta/machine/machine';
import { noWatches, Watch } from '../../beta/machine/observer';
import { dataAddressOf, dataWordOf } from '../../beta/machine/next-step';
import { placeOfWord } from '../../beta/program';
import { nameOfAddress, nearestPlace } from '../naming';
import type { Check, CheckReport } from './check';

/** Each RANDOM is followed this many times; with 3 in 8 draws leaving a negative remainder of 4, that is plenty. */
const TRIALS = 24;
const STEPS_AHEAD = 48;
/** A smaller number that is added to an index shifts its range; a larger one is an array's address. */
const LEAST_ADDRESS = 64;

/** Follows a few results of each RANDOM on a copy of the machine, so that the run itself stays at full speed. */
export const checkNegativeIndexes: Check = ({ machine, isOn, report }) => {
  if (!isOn('negative-index')) return undefined;
  const { program } = machine;
  const watches = noWatches();
  const trialsLeft = new Map<number, number>();
  for (const wordIndex of instructionsNamed(program, 'RANDOM')) watches[wordIndex] = Watch.Fetch;
  let copy: Machine | undefined;
  const spareMemory = new Int32Array(MEMORY_WORDS);
  return {
    watches,
    beforeFetch(wordIndex) {
      copy ??= new Machine(program, { seed: 0, translation: 'never' });
      copy.restore(machine.save(spareMemory));
      const misuse = followRandom(copy);
      const left = misuse ? 0 : (trialsLeft.get(wordIndex) ?? TRIALS) - 1;
      trialsLeft.set(wordIndex, left);
      if (left === 0) {
        watches[wordIndex] = 0;
        machine.rewatch(wordIndex);
      }
      return misuse !== undefined && report('negative-index', () => misuse);
    },
  };
};

/** Runs on from a RANDOM, and reports an LD or ST whose address comes from its result while that is negative. */
function followRandom(machine: Machine): CheckReport | undefined {
  const { registers, program } = machine;
  const source = placeOfWord(program, machine.pcWord);
  const result = destinationOf(machine.nextWord, program.profile);
  if (machine.run(1) !== 'limit' || registers[result] >= 0) return undefined;
  /** Registers that hold a negative number made from the result, or an address with such a number added. */
  const tainted = new Set([result]);

  for (let ahead = 0; ahead < STEPS_AHEAD && tainted.size > 0; ahead++) {
    const word = machine.nextWord;
    const instruction = decode(word, program.profile);
    if ((instruction?.kind === 'load' || instruction?.kind === 'store') && tainted.has(raOf(word))) {
      const action = instruction.kind === 'load' ? 'reads' : 'writes';
      return {
        message: `The address in ${registerName(raOf(word))} comes from a negative RANDOM, so ${instruction.name} ${action} outside its array, at ${nameOfAddress(program, machine.mmu.relocates(machine.pc) ? 4 * dataWordOf(machine) : dataAddressOf(machine) >>> 0)}.`,
        remedy:
          'RANDOM is negative half of the time, and so is its remainder. Take the absolute value, or shift the sign bit out with SHRC.',
        notes: [{ message: 'The number comes from here', place: source }],
        place: nearestPlace(machine),
        step: machine.steps,
      };
    }
    const isOperation = instruction?.kind === 'operate' || instruction?.kind === 'operateConstant';
    const second = instruction?.kind === 'operate' ? rbOf(word) : undefined;
    const usesTaint = tainted.has(raOf(word)) || (second !== undefined && tainted.has(second));
    const larger = Math.max(
      registers[raOf(word)],
      second === undefined ? constantOf(word) : registers[second],
    );
    if (machine.run(1) !== 'limit') return undefined;

    const destination = destinationOf(word, program.profile);
    tainted.delete(destination);
    if (!isOperation || destination === R31 || !usesTaint) continue;
    const isSum = instruction.compute === add || instruction.compute === subtract;
    if (registers[destination] < 0 || (isSum && larger >= LEAST_ADDRESS)) tainted.add(destination);
  }
  return undefined;
}
