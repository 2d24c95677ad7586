import { LP, MEMORY_WORDS, R31, SUPERVISOR_BIT, wordIndexOf } from '../architecture';
import * as beta from '../instructions';
import { jumpTarget, PAST_MEMORY } from './addresses';
import type { Machine } from './machine';
import { GUARDED_STORE, Watch } from './observer';

/**
 * The first execution tier: runs up to `budget` ordinary instructions, and returns how many.
 *
 * It stops short before anything rare, and leaves that to `takeCarefulStep`: a fault, a trap, a device, a change
 * of mode, or a word with one of `stopFlags`. With no `stopFlags`, the careful step has already checked
 * the instruction, and no watch stops it.
 */
export type Interpreter = (budget: number, stopFlags: number) => number;

const ODD_ADDRESS = PAST_MEMORY | 3;

/** For an odd address: one past memory faults, and an unaligned one matters only where it is watched. */
const needsCare = (byteAddress: number, watchedFlags: number): boolean =>
  (byteAddress & PAST_MEMORY) !== 0 || watchedFlags !== 0;

const pcOf = (mode: number, place: number): number => mode | ((place << 2) & ~SUPERVISOR_BIT);

/** A closure, because V8 then builds the addresses and lengths of the machine's arrays into the code. */
export function createInterpreter(machine: Machine): Interpreter {
  const { memory: machineMemory, registers: machineRegisters, flags: machineFlags, calls, random } = machine;
  const { mul, div, kalways } = machine.program.options;
  const {
    hasXnor,
    branchOpcodes: { BEQ, BNE },
  } = machine.program.profile;

  return function interpret(budget, stopFlags) {
    // V8 sees that these are constants only if they are read before the loop.
    const memory = machineMemory;
    const registers = machineRegisters;
    const flags = machineFlags;
    const vetted = stopFlags === 0;
    const storeFlags = vetted ? 0 : GUARDED_STORE;
    const unalignedFlag = vetted ? 0 : Watch.Unaligned;
    // The PC is kept apart as its mode and its place in words, which makes a fetch the cheaper.
    let mode = machine.pc & SUPERVISOR_BIT;
    let place = machine.pc >>> 2;
    let left = budget | 0;

    execution: for (; left > 0; left = (left - 1) | 0, place = (place + 1) | 0) {
      const wordIndex = place & (MEMORY_WORDS - 1);
      if ((flags[wordIndex] & stopFlags) !== 0) break;
      const word = memory[wordIndex];
      const a = registers[beta.raOf(word)];
      let result: number;

      // The cases are literal numbers, which V8 needs to build a jump table. A test holds them to the instruction table.
      // prettier-ignore
      switch (beta.opcodeOf(word)) {
      case 0x20: result = beta.add(a, registers[beta.rbOf(word)]); break;
      case 0x21: result = beta.subtract(a, registers[beta.rbOf(word)]); break;
      case 0x22: if (!mul) break execution; result = beta.multiply(a, registers[beta.rbOf(word)]); break;
      case 0x23: if (!div || registers[beta.rbOf(word)] === 0) break execution; result = beta.divide(a, registers[beta.rbOf(word)]); break;
      case 0x24: result = beta.equal(a, registers[beta.rbOf(word)]); break;
      case 0x25: result = beta.less(a, registers[beta.rbOf(word)]); break;
      case 0x26: result = beta.lessOrEqual(a, registers[beta.rbOf(word)]); break;
      case 0x28: result = beta.and(a, registers[beta.rbOf(word)]); break;
      case 0x29: result = beta.or(a, registers[beta.rbOf(word)]); break;
      case 0x2a: result = beta.xor(a, registers[beta.rbOf(word)]); break;
      case 0x2b: if (!hasXnor) break execution; result = beta.xnor(a, registers[beta.rbOf(word)]); break;
      case 0x2c: result = beta.shiftLeft(a, registers[beta.rbOf(word)]); break;
      case 0x2d: result = beta.shiftRight(a, registers[beta.rbOf(word)]); break;
      case 0x2e: result = beta.shiftRightSigned(a, registers[beta.rbOf(word)]); break;
      case 0x30: result = beta.add(a, beta.constantOf(word)); break;
      case 0x31: result = beta.subtract(a, beta.constantOf(word)); break;
      case 0x32: if (!mul) break execution; result = beta.multiply(a, beta.constantOf(word)); break;
      case 0x33: if (!div || beta.constantOf(word) === 0) break execution; result = beta.divide(a, beta.constantOf(word)); break;
      case 0x34: result = beta.equal(a, beta.constantOf(word)); break;
      case 0x35: result = beta.less(a, beta.constantOf(word)); break;
      case 0x36: result = beta.lessOrEqual(a, beta.constantOf(word)); break;
      case 0x38: result = beta.and(a, beta.constantOf(word)); break;
      case 0x39: result = beta.or(a, beta.constantOf(word)); break;
      case 0x3a: result = beta.xor(a, beta.constantOf(word)); break;
      case 0x3b: if (!hasXnor) break execution; result = beta.xnor(a, beta.constantOf(word)); break;
      case 0x3c: result = beta.shiftLeft(a, beta.constantOf(word)); break;
      case 0x3d: result = beta.shiftRight(a, beta.constantOf(word)); break;
      case 0x3e: result = beta.shiftRightSigned(a, beta.constantOf(word)); break;
      case 0x18: { // LD
        const byteAddress = beta.add(a, beta.constantOf(word));
        if ((byteAddress & ODD_ADDRESS) !== 0 && needsCare(byteAddress, flags[wordIndex] & unalignedFlag)) break execution;
        result = memory[wordIndexOf(byteAddress)];
        break;
      }
      case 0x19: { // ST
        const byteAddress = beta.add(a, beta.constantOf(word));
        if ((byteAddress & ODD_ADDRESS) !== 0 && needsCare(byteAddress, flags[wordIndex] & unalignedFlag)) break execution;
        if ((flags[wordIndexOf(byteAddress)] & storeFlags) !== 0) break execution;
        memory[wordIndexOf(byteAddress)] = registers[beta.rcOf(word)];
        continue;
      }
      case 0x1f: // LDR
        result = memory[wordIndexOf(beta.relativeTarget(pcOf(mode, place), word))];
        break;
      case 0x1c: case 0x1d: case 0x1e: // BEQ, BNE
        if (beta.opcodeOf(word) !== BEQ && beta.opcodeOf(word) !== BNE) break execution;
        result = pcOf(mode, place + 1);
        if ((a === 0) !== (beta.opcodeOf(word) === BEQ)) break;
        place = (place + beta.constantOf(word)) | 0;
        if (beta.rcOf(word) === LP && calls !== undefined) calls.enter((place + 1) & (MEMORY_WORDS - 1), wordIndexOf(result));
        break;
      case 0x1b: { // JMP
        result = pcOf(mode, place + 1);
        const target = jumpTarget(mode, a, kalways);
        if ((target ^ mode) < 0 && !vetted) break execution;
        if (calls !== undefined) {
          if (beta.rcOf(word) === LP) calls.enter(wordIndexOf(target), wordIndexOf(result));
          else if (calls.isReturn(beta.raOf(word), target)) {
            if (machine.auditsReturns && !vetted && calls.isOddReturn(target)) break execution;
            calls.leave();
          }
        }
        mode = target & SUPERVISOR_BIT;
        place = ((target >>> 2) - 1) | 0;
        break;
      }
      case 0x00: // Of the privileged instructions, only RANDOM is common in loops.
        if (mode === 0 || beta.constantOf(word) !== beta.Privileged.RANDOM) break execution;
        registers[0] = random.nextInt();
        continue;
      default:
        break execution;
    }
      registers[beta.rcOf(word)] = result;
      registers[R31] = 0;
    }

    machine.pc = pcOf(mode, place);
    machine.steps += budget - left;
    return budget - left;
  };
}
