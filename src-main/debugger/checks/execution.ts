import { hex, LP } from '../../beta/architecture';
import { alwaysBranches, decode, rcOf } from '../../beta/instructions';
import type { Machine } from '../../beta/machine/machine';
import { noWatches, Watch } from '../../beta/machine/observer';
import type { MachineProfile } from '../../beta/profiles';
import { isInstructionAt, placeOfWord } from '../../beta/program';
import { callPlaceAt, nameOfAddress } from '../naming';
import type { StopExplanation } from '../stops';
import type { Check, CheckReport } from './check';
import { isForTrapHandler } from './system-idioms';

export const checkDataExecuted: Check = ({ machine, isOn, report }) => {
  if (!isOn('data-executed')) return undefined;
  const watches = noWatches().fill(Watch.Fetch);
  machine.program.wordKinds.forEach((_, wordIndex) => {
    if (isInstructionAt(machine.program, wordIndex)) watches[wordIndex] = 0;
  });
  let hasFired = false;
  return {
    watches,
    beforeFetch(wordIndex) {
      if (isForTrapHandler(machine)) return false;
      if (!hasFired) {
        // The data that follows is the same mistake. This word stays watched, to pause again after a step back.
        hasFired = true;
        watches.fill(0)[wordIndex] = Watch.Fetch;
        machine.observe(machine.observers);
      }
      return report('data-executed', () => explainDataExecuted(machine));
    },
  };
};

/** A call counts, since it comes back to the word after it. */
function canFallThrough(word: number, profile: MachineProfile): boolean {
  if (rcOf(word) === LP) return true;
  const instruction = decode(word, profile);
  return !alwaysBranches(word, profile) && instruction?.kind !== 'jump' && instruction?.name !== 'HALT';
}

function explainDataExecuted(machine: Machine): CheckReport {
  const { program, memory, calls, nextWord } = machine;
  const wordIndex = machine.pcWord;
  const where =
    wordIndex * 4 < program.image.length
      ? `into data, at ${nameOfAddress(program, 4 * wordIndex)}`
      : 'past the end of the program';
  const message = `Execution runs ${where}. The word there, ${hex(nextWord)}, ${nextWord === 0 ? 'acts as HALT' : 'would be taken for an instruction'}.`;
  const level = (calls?.recordedDepth ?? 0) - 1;
  if (level >= 0 && calls?.entryAt(level) === wordIndex) {
    return {
      message,
      remedy: 'The label that is called here stands before data, not before an instruction.',
      place: callPlaceAt(machine, level),
    };
  }
  const cameFromAbove =
    isInstructionAt(program, wordIndex - 1) && canFallThrough(memory[wordIndex - 1], program.profile);
  if (!cameFromAbove)
    return {
      message,
      remedy: 'A jump or branch led here. Check its label, or the register that it jumps through.',
    };
  return {
    message,
    remedy: `${level >= 0 ? 'An RTN()' : 'A HALT()'} or a branch is missing after this line.`,
    place: placeOfWord(program, wordIndex - 1),
  };
}

/** Data that is executed has its own check. */
export const checkIllegalInstructions: Check = ({ machine, isOn, report }) => {
  if (!isOn('illegal-instruction')) return undefined;
  return {
    beforeTrap() {
      const isData = !isInstructionAt(machine.program, machine.pcWord);
      if ((isData && isOn('data-executed')) || isForTrapHandler(machine)) return false;
      return report('illegal-instruction', () => explainTrap(machine));
    },
  };
};

export function explainTrap({ nextWord, program, pc }: Machine): StopExplanation {
  const instruction = decode(nextWord, program.profile);
  const outcome = 'The machine traps to address 4.';
  if (!instruction) {
    return {
      message: `${hex(nextWord)} is no instruction. ${outcome}`,
      remedy: 'If this line looks right, a store has overwritten it: ask who wrote this word.',
    };
  }
  const { name, needs } = instruction;
  if (needs && !program.options[needs] && (pc < 0 || instruction.kind !== 'privileged')) {
    return { message: `${name} is switched off. ${outcome}`, remedy: `Add the line .options ${needs}` };
  }
  return {
    message: `${name} is privileged, and the machine is in user mode. ${outcome}`,
    remedy:
      'A JMP to an address without bit 31 leaves supervisor mode, as a return does when LP was loaded from a plain label. Set that bit: in a table of jumps, write LONG(0x80000000 + label).',
  };
}
