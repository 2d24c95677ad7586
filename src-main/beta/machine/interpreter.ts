import { LP, R31, wordIndexOf } from '../architecture';
import * as beta from '../instructions';
import { followingPc, jumpTarget, PAST_MEMORY } from './addresses';
import type { Machine } from './machine';
import { GUARDED_STORE, Watch } from './observer';

/**
 * The first execution tier: runs up to `budget` ordinary instructions, and returns how many.
 *
 * It stops short before anything rare, and leaves that to `takeCarefulStep`: a fault, a trap, a device, a change
 * of mode, or a word with one of `stopFlags`. With no `stopFlags` the instruction has been vetted, and nothing
 * that is watched holds it back.
 */
export type Interpreter = (budget: number, stopFlags: number) => number;

/** A closure, because V8 then builds the addresses and lengths of the machine's arrays into the code. */
export function createInterpreter(machine: Machine): Interpreter {
  const { memory: machineMemory, registers: machineRegisters, flags: machineFlags, calls, random } = machine;
  const { mul, div, kalways } = machine.program.options;

  return function interpret(budget, stopFlags) {
    // V8 sees that these are constants only if they are read before the loop.
    const memory = machineMemory;
    const registers = machineRegisters;
    const flags = machineFlags;
    const vetted = stopFlags === 0;
    const storeFlags = vetted ? 0 : GUARDED_STORE;
    const unalignedFlag = vetted ? 0 : Watch.Unaligned;
    let pc = machine.pc | 0;
    let done = 0;

    execution: for (; done < budget; done++) {
      const wordIndex = wordIndexOf(pc);
      if ((flags[wordIndex] & stopFlags) !== 0) break;
      const word = memory[wordIndex];
      const rc = beta.rcOf(word);
      const a = registers[beta.raOf(word)];
      const constant = beta.constantOf(word);
      // An operation's twin with a constant has bit 4 of the opcode set.
      const b = (word & 0x40000000) === 0 ? registers[beta.rbOf(word)] : constant;
      let nextPc = followingPc(pc);
      let result: number;

      // The cases are literal numbers, which V8 needs to build a jump table. A test holds them to the instruction table.
      // prettier-ignore
      switch (beta.opcodeOf(word)) {
      case 0x20: case 0x30: result = beta.add(a, b); break;
      case 0x21: case 0x31: result = beta.subtract(a, b); break;
      case 0x22: case 0x32:
        if (!mul) break execution;
        result = beta.multiply(a, b);
        break;
      case 0x23: case 0x33:
        if (!div || b === 0) break execution;
        result = beta.divide(a, b);
        break;
      case 0x24: case 0x34: result = beta.equal(a, b); break;
      case 0x25: case 0x35: result = beta.less(a, b); break;
      case 0x26: case 0x36: result = beta.lessOrEqual(a, b); break;
      case 0x28: case 0x38: result = beta.and(a, b); break;
      case 0x29: case 0x39: result = beta.or(a, b); break;
      case 0x2a: case 0x3a: result = beta.xor(a, b); break;
      case 0x2c: case 0x3c: result = beta.shiftLeft(a, b); break;
      case 0x2d: case 0x3d: result = beta.shiftRight(a, b); break;
      case 0x2e: case 0x3e: result = beta.shiftRightSigned(a, b); break;
      case 0x18: case 0x19: { // LD, ST
        const byteAddress = beta.add(a, constant);
        if ((byteAddress & (PAST_MEMORY | 3)) !== 0) {
          if ((byteAddress & PAST_MEMORY) !== 0 || (flags[wordIndex] & unalignedFlag) !== 0) break execution;
        }
        const target = wordIndexOf(byteAddress);
        if (beta.opcodeOf(word) === 0x18) {
          result = memory[target];
          break;
        }
        if ((flags[target] & storeFlags) !== 0) break execution;
        memory[target] = registers[rc];
        pc = nextPc;
        continue;
      }
      case 0x1f: // LDR
        result = memory[wordIndexOf(beta.relativeTarget(pc, word))];
        break;
      case 0x1d: case 0x1e: // BEQ, BNE
        result = nextPc;
        if ((a === 0) === (beta.opcodeOf(word) === 0x1d)) {
          nextPc = beta.relativeTarget(pc, word);
          if (rc === LP && calls !== undefined) calls.enter(wordIndexOf(nextPc), wordIndexOf(result));
        }
        break;
      case 0x1b: // JMP
        result = nextPc;
        nextPc = jumpTarget(pc, a, kalways);
        if ((nextPc ^ pc) < 0 && !vetted) break execution;
        if (calls === undefined) break;
        if (rc === LP) calls.enter(wordIndexOf(nextPc), wordIndexOf(result));
        else if (calls.isReturn(beta.raOf(word), nextPc)) {
          if (machine.auditsReturns && !vetted && calls.isOddReturn(nextPc)) break execution;
          calls.leave();
        }
        break;
      case 0x00: // Of the privileged instructions, only RANDOM is common in loops.
        if (pc >= 0 || constant !== beta.Privileged.RANDOM) break execution;
        registers[0] = random.nextInt();
        pc = nextPc;
        continue;
      default:
        break execution;
    }
      registers[rc] = result;
      registers[R31] = 0;
      pc = nextPc;
    }

    machine.pc = pc;
    machine.steps += done;
    return done;
  };
}
