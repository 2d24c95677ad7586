import { BP, registerName, SP, wordIndexOf } from '../../beta/architecture';
import type { Note } from '../../beta/diagnostic';
import { destinationOf } from '../../beta/instructions';
import type { CallStack } from '../../beta/machine/call-stack';
import type { Machine } from '../../beta/machine/machine';
import { noWatches, Watch } from '../../beta/machine/observer';
import { placeOfWord } from '../../beta/program';
import { formatValue, nameOfAddress, procedureAt } from '../naming';
import { prologueOf } from '../stack-layout';
import type { StopExplanation } from '../stops';
import type { Check } from './check';
import { hasOwnConvention, returnsPastData } from './system-idioms';

/** The calling convention, at each return. Only the first broken rule is told: the others tend to follow from it. */
export const checkReturns: Check = ({
  machine,
  extension: { globals = [], exempt = [] } = {},
  isOn,
  report,
}) => {
  const { calls, program } = machine;
  if (!calls || !(isOn('stack-imbalance') || isOn('wrong-return') || isOn('register-clobbered')))
    return undefined;
  const exemptEntries = exempt.map((label) => wordIndexOf(program.symbols.get(label) ?? -1));
  const globalRegisters = globals.map(({ register }) => register);
  const watches = noWatches();
  /** Returns whose changed registers have been dealt with, so that they can run at full speed. */
  const settled: number[] = [];
  const watch = (wordIndex: number, bits: number): void => {
    watches[wordIndex] = bits;
    machine.rewatch(wordIndex);
  };
  return {
    watches,
    // A run that comes again to the step of a finding pauses there again.
    afterRestore: () => settled.splice(0).forEach((wordIndex) => watch(wordIndex, 0)),
    beforeOddReturn(target) {
      const level = calls.depth - 1;
      if (exemptEntries.includes(calls.entryAt(level))) return false;
      const changed = (register: number): boolean =>
        machine.registers[register] !== calls.savedAt(level, register);
      const imbalance = (): boolean => report('stack-imbalance', () => explainImbalance(machine, calls));
      if (isOn('stack-imbalance') && changed(SP)) return imbalance();
      if (
        isOn('wrong-return') &&
        !calls.returnsTo(target) &&
        !returnsPastData(machine, calls.returnWordAt(level), target)
      ) {
        return report('wrong-return', () => explainWrongReturn(machine, calls, target));
      }
      if (isOn('stack-imbalance') && changed(BP)) return imbalance();
      if (clobberedRegisters(calls, globalRegisters).length === 0) return false;
      if (watches[machine.pcWord] === 0) settled.push(machine.pcWord);
      watch(machine.pcWord, Watch.StackOnly);
      if (hasOwnConvention(machine, calls.entryAt(level))) return false;
      return (
        isOn('register-clobbered') &&
        report('register-clobbered', () => explainClobbered(machine, calls, globalRegisters))
      );
    },
  };
};

function clobberedRegisters(calls: CallStack, globals: number[]): number[] {
  return calls
    .changedRegisters()
    .filter((register) => register !== SP && register !== BP && !globals.includes(register))
    .sort((a, b) => a - b);
}

function explainImbalance(machine: Machine, calls: CallStack): StopExplanation {
  const level = calls.depth - 1;
  const procedure = procedureAt(machine, level);
  const surplus = machine.registers[SP] - calls.savedAt(level, SP);
  if (surplus === 0) {
    return {
      message: `${procedure} returns with BP at ${formatValue(machine.registers[BP])}, but it was ${formatValue(calls.savedAt(level, BP))} at the call.`,
      remedy: 'Begin with PUSH(LP) PUSH(BP) MOVE(SP, BP), and end with POP(BP) POP(LP) RTN().',
    };
  }
  const words = Math.abs(surplus) / 4;
  const amount = Number.isInteger(words)
    ? `${words} ${words === 1 ? 'word' : 'words'}`
    : `${Math.abs(surplus)} bytes`;
  return {
    message: `${procedure} returns with SP ${amount} ${surplus > 0 ? 'higher' : 'lower'} than at the call.`,
    remedy:
      surplus > 0
        ? 'Something was pushed and never popped. Give each PUSH its POP, and DEALLOCATE the arguments after each call.'
        : 'More was popped than pushed. Check the POPs and the count in each DEALLOCATE; the caller removes the arguments.',
  };
}

function explainWrongReturn(machine: Machine, calls: CallStack, target: number): StopExplanation {
  const level = calls.depth - 1;
  const { program } = machine;
  const expected = nameOfAddress(program, 4 * calls.returnWordAt(level));
  return {
    message: `${procedureAt(machine, level)} returns to ${nameOfAddress(program, machine.mmu.physicalAddress(target, target))}, but its caller continues at ${expected}.`,
    remedy:
      'LP has changed since the call. PUSH(LP) first, POP(LP) last, and check that nothing overwrites the saved word.',
  };
}

function explainClobbered(machine: Machine, calls: CallStack, globals: number[]): StopExplanation {
  const level = calls.depth - 1;
  const clobbered = clobberedRegisters(calls, globals);
  const [register] = clobbered;
  const name = registerName(register);
  const others =
    clobbered.length > 1 ? ` Also changed: ${clobbered.slice(1).map(registerName).join(', ')}.` : '';
  const values = `${formatValue(calls.savedAt(level, register))} at the call, and holds ${formatValue(machine.registers[register])} now`;
  const isSaved = prologueOf(machine.memory, calls.entryAt(level)).includes(register);
  return {
    message: `${procedureAt(machine, level)} returns without restoring ${name}: it held ${values}.${others}`,
    remedy: isSaved
      ? `${name} is pushed, but comes back changed. POP in the reverse order of the PUSHes, and check that nothing overwrites the saved word.`
      : `A procedure leaves every register but R0 as it found it: PUSH(${name}) at the start, and POP(${name}) before returning.`,
    notes: writerNotes(machine, calls.entryAt(level), register, isSaved),
  };
}

/** The line between the procedure's start and this return that writes the register: its POP, or its first use. */
function writerNotes(
  { memory, pcWord, program }: Machine,
  entryWord: number,
  register: number,
  wantLast: boolean,
): Note[] {
  const body = memory.subarray(entryWord, pcWord);
  const writes = (word: number): boolean => destinationOf(word, program.profile) === register;
  const offset = wantLast ? body.findLastIndex(writes) : body.findIndex(writes);
  if (offset < 0) return [];
  return [
    { message: `${registerName(register)} is written here`, place: placeOfWord(program, entryWord + offset) },
  ];
}
