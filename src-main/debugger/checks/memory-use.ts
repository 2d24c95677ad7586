import { BP, hex, MEMORY_WORDS, registerName, SP, wordIndexOf } from '../../beta/architecture';
import { grouped } from '../../base/grouped';
import { raOf } from '../../beta/instructions';
import type { Machine } from '../../beta/machine/machine';
import { noWatches, Watch } from '../../beta/machine/observer';
import { isInstructionAt, placeOfWord, WordKind } from '../../beta/program';
import { formatValue, nameOfAddress } from '../naming';
import { stackBaseOf } from '../stack-layout';
import { STACK_OVERFLOW } from '../stops';
import type { StopExplanation } from '../stops';
import type { Check } from './check';

/** ALLOCATE may step over the first words beyond the reserved stack, so several are watched. */
const STACK_GUARD_WORDS = 64;

function storesToStack({ nextWord }: Machine): boolean {
  return raOf(nextWord) === SP || raOf(nextWord) === BP;
}

export const checkStoresIntoCode: Check = ({ machine, isOn, report }) => {
  if (!isOn('store-into-code')) return undefined;
  const watches = noWatches();
  machine.program.wordKinds.forEach((_, wordIndex) => {
    if (isInstructionAt(machine.program, wordIndex)) watches[wordIndex] = Watch.Store;
  });
  return {
    watches,
    beforeStore: (wordIndex, value) =>
      report('store-into-code', () => explainStoreIntoCode(machine, wordIndex, value)),
  };
};

function explainStoreIntoCode(machine: Machine, wordIndex: number, value: number): StopExplanation {
  const { program, nextWord, registers } = machine;
  const base = raOf(nextWord);
  return {
    message: `This store writes ${formatValue(value)} over the instruction at ${nameOfAddress(program, 4 * wordIndex)}.`,
    remedy: storesToStack(machine)
      ? 'The stack has reached the code. Start SP at free memory after the program.'
      : `The address comes from ${registerName(base)}, which holds ${formatValue(registers[base])}. Check that it is an address, not a value, and that no index is negative. ST takes (value, offset, base).`,
    notes: [{ message: 'The instruction that is overwritten', place: placeOfWord(program, wordIndex) }],
  };
}

export const checkStackOverflow: Check = ({ machine, isOn, report }) => {
  if (!isOn('stack-overflow')) return undefined;
  const watches = noWatches();
  watches[MEMORY_WORDS - 1] = Watch.Store;
  return {
    watches,
    beforeStore: () => storesToStack(machine) && report('stack-overflow', () => STACK_OVERFLOW),
  };
};

export const checkStackOutgrown: Check = ({ machine, isOn, report }) => {
  const { wordKinds, image } = machine.program;
  const base = stackBaseOf(machine.program);
  if (!isOn('stack-outgrown') || base === undefined || base < 0) return undefined;
  let end = wordIndexOf(base);
  while (wordKinds[end] === WordKind.Reserved) end++;
  const reservedWords = end - wordIndexOf(base);
  if (reservedWords === 0) return undefined;
  const watches = noWatches().fill(Watch.Store, end, end + STACK_GUARD_WORDS);
  return {
    watches,
    beforeStore() {
      // A kernel's processes have stacks of their own, which may lie just there.
      const isOtherStack = machine.pc >= 0 && machine.program.options.clock;
      if (!storesToStack(machine) || isOtherStack || machine.mmu.relocates(machine.pc)) return false;
      watches.fill(0);
      machine.observe(machine.observers);
      return report('stack-outgrown', () => ({
        message: `The stack outgrows the ${grouped(reservedWords)} words that are reserved for it.`,
        remedy:
          4 * end >= image.length
            ? 'That does no harm here, because the memory beyond is free.'
            : 'It overwrites what follows them. Reserve more, or put the stack last.',
      }));
    },
  };
};

export const checkAlignment: Check = ({ machine, isOn, report }) => {
  if (!isOn('unaligned-access')) return undefined;
  const watches = noWatches().fill(Watch.Unaligned);
  return {
    watches,
    beforeUnaligned(byteAddress) {
      const wordIndex = machine.pcWord;
      // Once noted, this instruction can run at full speed.
      watches[wordIndex] = 0;
      machine.rewatch(wordIndex);
      return report('unaligned-access', () => ({
        message: `Unaligned access: ${hex(byteAddress, 1)} is no multiple of 4, so the word at ${hex(byteAddress & ~3, 1)} is used.`,
        remedy: 'Addresses count bytes. Multiply an index of words by 4.',
      }));
    },
  };
};
