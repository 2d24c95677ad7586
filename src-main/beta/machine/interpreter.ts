import { LP, MEMORY_WORDS, R31, SUPERVISOR_BIT, XP } from '../architecture';
import * as beta from '../instructions';
import { jumpTarget } from './addresses';
import type { Machine } from './machine';
import { Flag, GUARDED_STORE, Watch } from './observer';
import { arrivalBit, Seen } from './translation/coverage';

/** The bits that an LD or ST ignores. */
const IGNORED_BITS = SUPERVISOR_BIT | 3;
const WORD_INDEX_BITS = MEMORY_WORDS - 1;
/** Those of an address that has been shifted right by two, without the supervisor bit. */
const PLACE_BITS = 0x1fffffff;

/**
 * The first execution tier: runs up to `budget` ordinary instructions, and returns how many. It notes in the
 * translator's coverage where control arrives.
 *
 * It stops short before anything rare, and leaves that to `takeCarefulStep`: a fault, a trap, a device, a change
 * of mode, or a word with one of `stopFlags`, though not at the entry that it starts on. With no `stopFlags`, the
 * careful step has already checked the instruction, and nothing stops it.
 */
export function interpret(machine: Machine, budget: number, stopFlags: number): number {
  const { memory, registers, flags, calls, mmu } = machine;
  const { coverage } = machine.translator;
  const { seen } = coverage;
  const { mul, div, kalways } = machine.program.options;
  const { hasXnor, branchOpcodes: { BEQ, BNE }, family } = machine.program.profile;
  const isChecked = stopFlags === 0;
  const storeFlags = isChecked ? 0 : GUARDED_STORE;
  const baseWord = mmu.baseWord(machine.pc);
  const words = isChecked ? PLACE_BITS + 1 : mmu.reachableWords(machine.pc);
  // The PC is kept apart as its mode and its place in words, which makes a fetch the cheaper.
  let mode = machine.pc & SUPERVISOR_BIT;
  let place = (machine.pc >>> 2) & PLACE_BITS;
  let left = budget | 0;
  const arrived = arrivalBit(mode);

  execution: for (; left > 0; left = (left - 1) | 0) {
    if (place >= words) break;
    const wordIndex = (baseWord + place) & WORD_INDEX_BITS;
    if ((flags[wordIndex] & stopFlags) !== 0 && (left < budget || (flags[wordIndex] & stopFlags) !== Flag.Entry)) break;
    const word = memory[wordIndex];
    const a = registers[beta.raOf(word)];
    let next = (place + 1) & PLACE_BITS;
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
      case 0x18: case 0x19: { // LD, ST
        const byteAddress = beta.add(a, beta.constantOf(word));
        const dataPlace = (byteAddress >>> 2) & PLACE_BITS;
        if (dataPlace >= words) break execution;
        if ((byteAddress & IGNORED_BITS) !== 0) {
          coverage.note(wordIndex, Seen.OddAddress);
          if (!isChecked && (byteAddress & 3) !== 0 && (flags[wordIndex] & Watch.Unaligned) !== 0) break execution;
        }
        const dataWord = (baseWord + dataPlace) & WORD_INDEX_BITS;
        if (beta.opcodeOf(word) === 0x18) { result = memory[dataWord]; break; }
        if ((flags[dataWord] & storeFlags) !== 0) break execution;
        memory[dataWord] = registers[beta.rcOf(word)];
        place = next;
        continue;
      }
      case 0x1f: { // LDR
        const dataPlace = (next + beta.constantOf(word)) & PLACE_BITS;
        if (dataPlace >= words) break execution;
        result = memory[(baseWord + dataPlace) & WORD_INDEX_BITS];
        break;
      }
      case 0x1c: case 0x1d: case 0x1e: // BEQ, BNE
        if (beta.opcodeOf(word) !== BEQ && beta.opcodeOf(word) !== BNE) break execution;
        result = mode | (next << 2);
        if ((a === 0) === (beta.opcodeOf(word) === BEQ)) {
          next = (next + beta.constantOf(word)) & PLACE_BITS;
          if (beta.rcOf(word) === LP && calls !== undefined) calls.enter((baseWord + next) & WORD_INDEX_BITS, (wordIndex + 1) & WORD_INDEX_BITS);
        }
        if ((seen[(baseWord + next) & WORD_INDEX_BITS] & arrived) === 0) coverage.noteArrival(mode | (next << 2));
        break;
      case 0x1b: { // JMP
        result = mode | (next << 2);
        const target = jumpTarget(mode, a, kalways);
        if (((target ^ mode) < 0 && !isChecked) || !takeJump(machine, mode, wordIndex, target, isChecked)) break execution;
        mode = target & SUPERVISOR_BIT;
        next = (target >>> 2) & PLACE_BITS;
        break;
      }
      case 0x00: // Of the privileged instructions, only RANDOM is common in loops.
        if (mode === 0 || beta.constantOf(word) !== beta.Privileged.RANDOM) break execution;
        result = machine.random.nextInt();
        if (family === 'browser') break;
        registers[0] = result;
        place = next;
        continue;
      default:
        break execution;
    }
    registers[beta.rcOf(word)] = result;
    registers[R31] = 0;
    place = next;
  }

  machine.pc = mode | (place << 2);
  machine.steps += budget - left;
  return budget - left;
}

/** Keeps the calls and the coverage up to date with a JMP. False, with nothing done, if it needs a careful step. */
function takeJump(machine: Machine, mode: number, wordIndex: number, target: number, isChecked: boolean): boolean {
  const { calls, mmu, memory } = machine;
  const base = beta.raOf(memory[wordIndex]);
  if (base === XP) {
    if ((target ^ mode) < 0) calls?.leaveKernel();
  } else if (beta.rcOf(memory[wordIndex]) === LP) {
    calls?.enter(mmu.wordIndex(target), (wordIndex + 1) & WORD_INDEX_BITS);
  } else if (calls?.isReturn(mode, base, target)) {
    const stackOnly = (machine.flags[wordIndex] & Watch.StackOnly) !== 0;
    if (machine.auditsReturns && !isChecked && calls.isOddReturn(target, stackOnly)) return false;
    calls.leave();
  }
  const { coverage } = machine.translator;
  coverage.noteArrival(target);
  if (base !== LP && base !== XP) coverage.note(mmu.wordIndex(target), Seen.Entry);
  return true;
}
