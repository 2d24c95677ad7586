import { wordIndexOf } from '../architecture';
import {
  add,
  constantOf,
  decode,
  divide,
  Opcode,
  opcodeOf,
  Privileged,
  raOf,
  rbOf,
  relativeTarget,
} from '../instructions';
import type { Instruction } from '../instructions';
import { PAST_MEMORY } from './addresses';
import type { Machine } from './machine';
import { Flag } from './observer';
import { OUTPUT_LIMIT } from './terminal';

export type Fault =
  'load-past-memory' | 'store-past-memory' | 'protected-store' | 'division-by-zero' | 'output-limit';

/** What the machine's next step will be. */
export type NextStep =
  | { kind: 'execute'; instruction: Instruction }
  | { kind: 'trap' | 'halt' | 'input' }
  | { kind: 'interrupt'; vector: number }
  | { kind: 'fault'; fault: Fault };

/** Tells what the next step will be, and changes nothing. */
export function nextStepOf(machine: Machine): NextStep {
  const { pc, interrupts, terminal } = machine;
  const { profile, options } = machine.program;
  const supervisor = pc < 0;
  if (interrupts !== 0 && !supervisor) {
    // The lowest vector has the highest priority.
    return { kind: 'interrupt', vector: 31 - Math.clz32(interrupts & -interrupts) };
  }
  const word = machine.nextWord;
  const instruction = decode(word, profile);
  if (!instruction || instruction.kind === 'trap') return { kind: 'trap' };
  if (instruction.needs && !options[instruction.needs]) return { kind: 'trap' };

  switch (instruction.kind) {
    case 'privileged':
      if (!supervisor) return { kind: 'trap' };
      if (instruction.code === Privileged.HALT) return { kind: 'halt' };
      if (instruction.code === Privileged.RDCHAR && terminal.keys === '') return { kind: 'input' };
      if (instruction.code === Privileged.WRCHAR && terminal.outputLength >= OUTPUT_LIMIT) {
        return { kind: 'fault', fault: 'output-limit' };
      }
      break;
    case 'load':
    case 'store': {
      const byteAddress = dataAddressOf(machine);
      if (byteAddress & PAST_MEMORY) return { kind: 'fault', fault: `${instruction.kind}-past-memory` };
      if (instruction.kind === 'store' && machine.flags[wordIndexOf(byteAddress)] & Flag.Protected) {
        return { kind: 'fault', fault: 'protected-store' };
      }
      break;
    }
    case 'operate':
    case 'operateConstant': {
      const b = instruction.kind === 'operate' ? machine.registers[rbOf(word)] : constantOf(word);
      if (instruction.compute === divide && b === 0) return { kind: 'fault', fault: 'division-by-zero' };
    }
  }
  return { kind: 'execute', instruction };
}

/** The address that the next instruction uses, if it is an LD, LDR or ST. */
export function dataAddressOf({ registers, nextWord, pc }: Machine): number {
  if (opcodeOf(nextWord) === Opcode.LDR) return relativeTarget(pc, nextWord);
  return add(registers[raOf(nextWord)], constantOf(nextWord));
}
