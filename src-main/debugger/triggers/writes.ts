import { hex, R31, registerName, wordIndexOf, XP } from '../../beta/architecture';
import { destinationOf } from '../../beta/instructions';
import { datapathOf } from '../../beta/machine/datapath';
import type { Machine } from '../../beta/machine/machine';
import { noWatches, Watch } from '../../beta/machine/observer';
import { isInstructionAt } from '../../beta/program';
import { byteOffsetOf, CELL_PIXELS, locateMaze, visitedBitOf } from '../../maze/layout';
import type { Input } from '../history/inputs';
import { formatValue, nameOfAddress } from '../naming';
import type { Trigger } from './trigger';

/** Something that can be watched, or asked who wrote it. A cell is its eight bytes and its visited bit. */
export type Subject =
  | { kind: 'register'; register: number }
  | { kind: 'word'; byteAddress: number; bit?: number }
  | { kind: 'cell'; cell: number };

const WHOLE_WORD = -1;

export function nameOfSubject({ program }: Machine, subject: Subject): string {
  if (subject.kind === 'register') return registerName(subject.register);
  if (subject.kind === 'cell') return `cell ${subject.cell}`;
  const word = `the word at ${nameOfAddress(program, subject.byteAddress & ~3)}`;
  return subject.bit === undefined ? word : `bit ${subject.bit} of ${word}`;
}

/** The bits of memory that a subject covers, by word index. */
function bitsOf({ program }: Machine, subject: Subject): Map<number, number> {
  const bits = new Map<number, number>();
  if (subject.kind === 'word')
    bits.set(wordIndexOf(subject.byteAddress), subject.bit === undefined ? WHOLE_WORD : 1 << subject.bit);
  const maze = locateMaze(program.labels);
  if (subject.kind === 'cell' && maze) {
    for (let line = 0; line < CELL_PIXELS; line++) {
      const byteAddress = maze.mazeAddress + byteOffsetOf(subject.cell, line);
      bits.set(wordIndexOf(byteAddress), 0xff << (8 * (byteAddress % 4)));
    }
    const visited = visitedBitOf(subject.cell, maze.visitedAddress);
    bits.set(wordIndexOf(visited.byteAddress), 1 << visited.bit);
  }
  return bits;
}

/** Whether an edit by the user was aimed at a subject. */
export function isEditOf(machine: Machine, input: Input, subject: Subject): boolean {
  if (input.kind === 'register') return subject.kind === 'register' && subject.register === input.register;
  return input.kind === 'word' && bitsOf(machine, subject).has(wordIndexOf(input.byteAddress));
}

/** Any write to a register or a whole word; for a bit or a cell, only a store that changes it. */
export function writeTo(machine: Machine, subject: Subject): Trigger {
  const name = nameOfSubject(machine, subject);
  if (subject.kind === 'register') return writeToRegister(machine, subject.register, name);
  const bits = bitsOf(machine, subject);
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
    !isInstructionAt(program, wordIndex) || destinationOf(memory[wordIndex]) === register;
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
        register !== R31 && destinationOf(machine.nextWord) === register && hit('watchpoint', describe),
      beforeTrap: beforeException,
      beforeSupervisorCall: beforeException,
      beforeInterrupt: beforeException,
    };
  };
}
