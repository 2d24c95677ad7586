import {
  add,
  constantOf,
  decode,
  divide,
  isTaken,
  Opcode,
  opcodeOf,
  Privileged,
  raOf,
  rbOf,
  relativeTarget,
} from '../instructions';
import type { Instruction } from '../instructions';
import { readsKeys } from '../inspect-program';
import type { Machine } from './machine';
import { Flag } from './observer';
import { OUTPUT_LIMIT } from './terminal';

export type MachineFault =
  | 'fetch-past-memory'
  | 'load-past-memory'
  | 'store-past-memory'
  | 'protected-store'
  | 'division-by-zero'
  | 'output-limit';

/** What the machine's next step will be. `past-bounds` is a segmentation fault, which the kernel gets to handle. */
export type NextStep =
  | { kind: 'execute'; instruction: Instruction }
  | { kind: 'trap' | 'halt' | 'input' }
  | { kind: 'interrupt'; vector: number }
  | { kind: 'past-bounds'; access: 'fetch' | 'data' }
  | { kind: 'fault'; fault: MachineFault };

/** Tells what the next step will be, and changes nothing. */
export function nextStepOf(machine: Machine): NextStep {
  const { pc, interrupts, terminal, mmu } = machine;
  const { profile, options } = machine.program;
  const supervisor = pc < 0;
  // The lowest vector has the highest priority.
  if (interrupts !== 0 && !supervisor)
    return { kind: 'interrupt', vector: 31 - Math.clz32(interrupts & -interrupts) };

  const word = machine.nextWord;
  if (profile.family === 'browser') {
    if (mmu.isPastBounds(pc, pc)) return { kind: 'past-bounds', access: 'fetch' };
    if (mmu.isPastMemory(pc, pc)) return { kind: 'fault', fault: 'fetch-past-memory' };
    // There, a word of zeros halts in user mode too.
    if (word === 0) return { kind: 'halt' };
  }
  const instruction = decode(word, profile);
  if (!instruction || instruction.kind === 'trap') return { kind: 'trap' };
  if (instruction.needs && !options[instruction.needs]) return { kind: 'trap' };

  switch (instruction.kind) {
    case 'privileged':
      if (!supervisor) return { kind: 'trap' };
      if (instruction.code === Privileged.HALT) return { kind: 'halt' };
      if (instruction.code === Privileged.RDCHAR && !terminal.hasKey) return { kind: 'input' };
      if (instruction.code === Privileged.WRCHAR && terminal.outputLength >= OUTPUT_LIMIT) {
        return { kind: 'fault', fault: 'output-limit' };
      }
      break;
    case 'branch':
      if (machine.finalLoops.length > 0 && spinsForEver(machine, instruction)) return { kind: 'halt' };
      break;
    case 'loadRelative':
    case 'load':
    case 'store': {
      const address = dataAddressOf(machine);
      const isStore = instruction.kind === 'store';
      const wrapsAround = instruction.kind === 'loadRelative' && profile.family === 'java';
      if (wrapsAround || segmentRegisterOf(machine) !== undefined) break;
      if (mmu.isPastBounds(pc, address)) return { kind: 'past-bounds', access: 'data' };
      if (mmu.isPastMemory(pc, address))
        return { kind: 'fault', fault: isStore ? 'store-past-memory' : 'load-past-memory' };
      if (isStore && machine.flags[mmu.wordIndex(pc, address)] & Flag.Protected)
        return { kind: 'fault', fault: 'protected-store' };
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

/** Whether the next instruction is a final loop that is taken, and that no interrupt could lead out of. */
function spinsForEver(
  { finalLoops, pcWord, nextWord, pc, registers, program }: Machine,
  branch: Instruction,
): boolean {
  if (constantOf(nextWord) !== -1 || !finalLoops.includes(pcWord)) return false;
  return (
    isTaken(branch, registers[raOf(nextWord)]) && (pc < 0 || !(program.options.clock || readsKeys(program)))
  );
}

/** The address that the next instruction uses, if it is an LD, LDR or ST. In a segment, it is virtual. */
export function dataAddressOf({ registers, nextWord, pc }: Machine): number {
  if (opcodeOf(nextWord) === Opcode.LDR) return relativeTarget(pc, nextWord);
  return add(registers[raOf(nextWord)], constantOf(nextWord));
}

/** The word of memory at `dataAddressOf`. */
export function dataWordOf(machine: Machine): number {
  return machine.mmu.wordIndex(machine.pc, dataAddressOf(machine));
}

/** The `Control` word that the next instruction uses in place of memory, if it is such an LD or ST. */
export function segmentRegisterOf(machine: Machine): number | undefined {
  if (!machine.mmu.isSegmented) return undefined;
  const opcode = opcodeOf(machine.nextWord);
  if (opcode !== Opcode.LD && opcode !== Opcode.ST) return undefined;
  return machine.mmu.segmentRegisterAt(machine.pc, dataAddressOf(machine));
}
