import { LP, MEMORY_WORDS, R31, SUPERVISOR_BIT, XP } from '../architecture';
import * as beta from '../instructions';
import { jumpTarget } from './addresses';
import type { CallStack } from './call-stack';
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
export type Interpret = (budget: number, stopFlags: number) => number;

/** A closure, because V8 then builds the addresses and lengths of the machine's arrays into the code. */
export function createInterpreter(machine: Machine): Interpret {
  const { calls, mmu, random } = machine;
  const { coverage } = machine.translator;
  const { memory: machineMemory, registers: machineRegisters, flags: machineFlags } = machine;
  const seenWords = coverage.seen;
  const { mul, div, kalways } = machine.program.options;
  const { hasXnor, branchOpcodes, family } = machine.program.profile;
  const { BEQ, BNE } = branchOpcodes;

  return function interpret(budget, stopFlags) {
    // V8 sees that these are constants only if they are read before the loop.
    const memory = machineMemory;
    const registers = machineRegisters;
    const flags = machineFlags;
    const seen = seenWords;
    const isChecked = stopFlags === 0;
    const storeFlags = isChecked ? 0 : GUARDED_STORE;
    const baseWord = mmu.baseWord(machine.pc) | 0;
    const words = (isChecked ? PLACE_BITS + 1 : mmu.reachableWords(machine.pc)) | 0;
    // The PC is kept apart as its mode and its place in words, which makes a fetch the cheaper.
    let mode = machine.pc & SUPERVISOR_BIT;
    let place = (machine.pc >>> 2) & PLACE_BITS;
    let left = budget | 0;
    const arrived = arrivalBit(mode) | 0;
    let stopsAt = stopFlags & ~Flag.Entry;

    execution: for (; left > 0; left = (left - 1) | 0) {
      if (place >= words) break;
      const wordIndex = (baseWord + place) & WORD_INDEX_BITS;
      if ((flags[wordIndex] & stopsAt) !== 0) break;
      stopsAt = stopFlags | 0;
      const word = memory[wordIndex];
      // The fields are taken apart in place: until V8 has optimised this loop, each call costs as much as a step.
      const opcode = word >>> 26;
      const rc = (word >>> 21) & 31;
      const constant = (word << 16) >> 16;
      const a = registers[(word >>> 16) & 31];
      let next = (place + 1) & PLACE_BITS;
      let result: number;

      // The cases are literal numbers, which V8 needs to build a jump table. A test holds them to the instruction table.
      // prettier-ignore
      switch (opcode) {
      case 0x20: result = beta.add(a, registers[(word >>> 11) & 31]); break;
      case 0x21: result = beta.subtract(a, registers[(word >>> 11) & 31]); break;
      case 0x22: if (!mul) break execution; result = beta.multiply(a, registers[(word >>> 11) & 31]); break;
      case 0x23: if (!div || registers[(word >>> 11) & 31] === 0) break execution; result = beta.divide(a, registers[(word >>> 11) & 31]); break;
      case 0x24: result = beta.equal(a, registers[(word >>> 11) & 31]); break;
      case 0x25: result = beta.less(a, registers[(word >>> 11) & 31]); break;
      case 0x26: result = beta.lessOrEqual(a, registers[(word >>> 11) & 31]); break;
      case 0x28: result = beta.and(a, registers[(word >>> 11) & 31]); break;
      case 0x29: result = beta.or(a, registers[(word >>> 11) & 31]); break;
      case 0x2a: result = beta.xor(a, registers[(word >>> 11) & 31]); break;
      case 0x2b: if (!hasXnor) break execution; result = beta.xnor(a, registers[(word >>> 11) & 31]); break;
      case 0x2c: result = beta.shiftLeft(a, registers[(word >>> 11) & 31]); break;
      case 0x2d: result = beta.shiftRight(a, registers[(word >>> 11) & 31]); break;
      case 0x2e: result = beta.shiftRightSigned(a, registers[(word >>> 11) & 31]); break;
      case 0x30: result = beta.add(a, constant); break;
      case 0x31: result = beta.subtract(a, constant); break;
      case 0x32: if (!mul) break execution; result = beta.multiply(a, constant); break;
      case 0x33: if (!div || constant === 0) break execution; result = beta.divide(a, constant); break;
      case 0x34: result = beta.equal(a, constant); break;
      case 0x35: result = beta.less(a, constant); break;
      case 0x36: result = beta.lessOrEqual(a, constant); break;
      case 0x38: result = beta.and(a, constant); break;
      case 0x39: result = beta.or(a, constant); break;
      case 0x3a: result = beta.xor(a, constant); break;
      case 0x3b: if (!hasXnor) break execution; result = beta.xnor(a, constant); break;
      case 0x3c: result = beta.shiftLeft(a, constant); break;
      case 0x3d: result = beta.shiftRight(a, constant); break;
      case 0x3e: result = beta.shiftRightSigned(a, constant); break;
      case 0x18: case 0x19: { // LD, ST
        const byteAddress = (a + constant) | 0;
        const dataPlace = (byteAddress >>> 2) & PLACE_BITS;
        if (dataPlace >= words) break execution;
        if ((byteAddress & IGNORED_BITS) !== 0) {
          coverage.note(wordIndex, Seen.OddAddress);
          if (!isChecked && (byteAddress & 3) !== 0 && (flags[wordIndex] & Watch.Unaligned) !== 0) break execution;
        }
        const dataWord = (baseWord + dataPlace) & WORD_INDEX_BITS;
        if (opcode === 0x18) { result = memory[dataWord]; break; }
        if ((flags[dataWord] & storeFlags) !== 0) break execution;
        memory[dataWord] = registers[rc];
        place = next;
        continue;
      }
      case 0x1f: { // LDR
        const dataPlace = (next + constant) & PLACE_BITS;
        if (dataPlace >= words) break execution;
        result = memory[(baseWord + dataPlace) & WORD_INDEX_BITS];
        break;
      }
      case 0x1c: case 0x1d: case 0x1e: // BEQ, BNE
        if (opcode !== BEQ && opcode !== BNE) break execution;
        result = mode | (next << 2);
        if ((a === 0) === (opcode === BEQ)) {
          next = (next + constant) & PLACE_BITS;
          if (rc === LP && calls !== undefined) calls.enter((baseWord + next) & WORD_INDEX_BITS, (wordIndex + 1) & WORD_INDEX_BITS);
        }
        if ((seen[(baseWord + next) & WORD_INDEX_BITS] & arrived) === 0) coverage.noteArrival(mode | (next << 2));
        break;
      case 0x1b: { // JMP
        result = mode | (next << 2);
        const target = jumpTarget(mode, a, kalways);
        const changesMode = (target ^ mode) < 0;
        if (changesMode && !isChecked) break execution;
        if (calls !== undefined && !trackJump(machine, calls, mode, wordIndex, target, isChecked)) break execution;
        mode = target & SUPERVISOR_BIT;
        next = (target >>> 2) & PLACE_BITS;
        if (changesMode || (seen[(baseWord + next) & WORD_INDEX_BITS] & arrived) === 0) coverage.noteArrival(target);
        const ra = (word >>> 16) & 31;
        if (ra !== LP && ra !== XP) coverage.noteJump(wordIndex, target);
        break;
      }
      case 0x00: // Of the privileged instructions, only RANDOM is common in loops.
        if (mode === 0 || constant !== beta.Privileged.RANDOM) break execution;
        result = random.nextInt();
        if (family === 'browser') break;
        registers[0] = result;
        place = next;
        continue;
      default:
        break execution;
    }
      registers[rc] = result;
      registers[R31] = 0;
      place = next;
    }

    machine.pc = mode | (place << 2);
    machine.steps += budget - left;
    return budget - left;
  };
}

/** Keeps the calls up to date with a JMP. False, with nothing done, if an observer must hear of it first. */
function trackJump(
  machine: Machine,
  calls: CallStack,
  mode: number,
  wordIndex: number,
  target: number,
  isChecked: boolean,
): boolean {
  const word = machine.memory[wordIndex];
  const base = beta.raOf(word);
  if (base === XP) {
    if ((target ^ mode) < 0) calls.leaveKernel();
  } else if (beta.rcOf(word) === LP) {
    calls.enter(machine.mmu.wordIndex(target), (wordIndex + 1) & WORD_INDEX_BITS);
  } else if (calls.isReturn(mode, base, target)) {
    const stackOnly = (machine.flags[wordIndex] & Watch.StackOnly) !== 0;
    if (machine.auditsReturns && !isChecked && calls.isOddReturn(target, stackOnly)) return false;
    calls.leave();
  }
  return true;
}
