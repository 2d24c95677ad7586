import { hex, R31, registerName, wordIndexOf, XP } from '../../beta/architecture';
import { destinationOf } from '../../beta/instructions';
import { datapathOf } from '../../beta/machine/datapath';
import type { Machine } from '../../beta/machine/machine';
import { noWatches, Watch } from '../../beta/machine/observer';
import { isInstructionAt } from '../../beta/program';
import type { DebugExtension } from '../extension';
import type { Input } from '../history/inputs';
import { formatValue, nameOfAddress } from '../naming';
import type { Trigger } from './trigger';

/** Something that can be watched, or asked who wrote it. An element is one of the `DebugExtension`'s. */
export type Subject =
  | { kind: 'register'; register: number }
  | { kind: 'word'; byteAddress: number; bit?: number }
  | { kind: 'element'; name: string; index: number };

const WHOLE_WORD = -1;

export function nameOfSubject({ program }: Machine, subject: Subject): string {
  if (subject.kind === 'register') return registerName(subject.register);
  if (subject.kind === 'element') return `${subject.name} ${subject.index}`;
  const word = `the word at ${nameOfAddress(program, subject.byteAddress & ~3)}`;
  return subject.bit === undefined ? word : `bit ${subject.bit} of ${word}`;
}

/** The bits of memory that a subject covers, by word index. */
function bitsOf(subject: Subject, { elements }: DebugExtension): Map<number, number> {
  if (subject.kind === 'register') return new Map();
  if (subject.kind === 'element') return elements?.get(subject.name)?.(subject.index) ?? new Map();
  return new Map([
    [wordIndexOf(subject.byteAddress), subject.bit === undefined ? WHOLE_WORD : 1 << subject.bit],
  ]);
}

/** Whether an edit by the user was aimed at a subject. */
export function isEditOf(input: Input, subject: Subject, extension: DebugExtension): boolean {
  if (input.kind === 'register') return subject.kind === 'register' && subject.register === input.register;
  return input.kind === 'word' && bitsOf(subject, extension).has(wordIndexOf(input.byteAddress));
}

/** Any write to a register or a whole word; for a bit or an element, only a store that changes it. */
export function writeTo(machine: Machine, subject: Subject, extension: DebugExtension): Trigger {
  const name = nameOfSubject(machine, subject);
  if (subject.kind === 'register') return writeToRegister(machine, subject.register, name);
  const bits = bitsOf(subject, extension);
  const watches = noWatches();
  for (const wordIndex of bits.keys()) watches[wordIndex] = Watch.Store;
  return (hit) => ({
    watches,
    beforeStore(wordIndex, value) {
      const [before, mask = 0] = [machine.memory[wordIndex], bits.get(wordIndex)];
      if (mask !== WHOLE_WORD && ((before ^ value) & mask) === 0) return false;
      return hit(
        'watchpoint',
        () => `This instruction writes ${name}: ${hex(before)} becomes ${hex(value)}.`,
      );
    },
  });
}

function writeToRegister(machine: Machine, register: number, name: string): Trigger {
  const { memory, program, registers } = machine;
  // Outside the assembled code, any word may hold such an instruction by the time that it runs.
  const mayWrite = (wordIndex: number): boolean =>
    !isInstructionAt(program, wordIndex) || destinationOf(memory[wordIndex], program.profile) === register;
  const watches = noWatches().map((_, wordIndex) => (mayWrite(wordIndex) ? Watch.Fetch : 0));
  function describe(): string {
    const { writeData } = datapathOf(machine);
    const change =
      writeData === null ? '' : `: ${formatValue(registers[register])} becomes ${formatValue(writeData)}`;
    return `This instruction writes ${name}${change}.`;
  }
  return (hit) => {
    const beforeException = (): boolean => register === XP && hit('watchpoint', describe);
    return {
      watches,
      beforeFetch: () =>
        register !== R31 &&
        destinationOf(machine.nextWord, program.profile) === register &&
        hit('watchpoint', describe),
      beforeTrap: beforeException,
      beforeSupervisorCall: beforeException,
      beforeInterrupt: beforeException,
    };
  };
}
