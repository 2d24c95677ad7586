// Explains why a machine stands still.
import { hex, MEMORY_BYTES, registerName, SP } from '../beta/architecture';
import { judgeCheckoff, unmetExpectations, type CheckoffResult } from '../beta/checkoff';
import type { Diagnostic } from '../beta/diagnostic';
import { grouped } from '../base/grouped';
import { constantOf, decode, raOf, rbOf } from '../beta/instructions';
import type { Machine } from '../beta/machine/machine';
import { dataAddressOf, dataWordOf, nextStepOf } from '../beta/machine/next-step';
import type { MachineFault } from '../beta/machine/next-step';
import { OUTPUT_LIMIT } from '../beta/machine/terminal';
import { callNotes, formatValue, nameOfAddress, nearestPlace } from './naming';

/** The part of a diagnostic that says what is wrong. */
export type StopExplanation = Pick<Diagnostic, 'message' | 'remedy' | 'notes'>;

const MOST_VERIFY_ERRORS = 25;

export const STACK_OVERFLOW: StopExplanation = {
  message: 'The stack has run off the end of memory.',
  remedy: 'Look for a recursion that never ends, or a loop that pushes more than it pops.',
};

/** What is wrong with where a run has ended: a fault, or a HALT that fails a checkoff or `.verify`. */
export function errorsAtEnd(machine: Machine): Diagnostic[] {
  const fault = faultOf(machine);
  if (fault) return [fault];
  if (machine.standstill !== 'halt') return [];
  const checkoff = checkoffOf(machine);
  if (!checkoff || checkoff.passed) return verifyErrors(machine);
  const { name, message, remedy, place } = checkoff;
  const failure = {
    severity: 'error',
    code: 'checkoff',
    message: `The checkoff "${name}" fails. ${message}`,
    remedy,
  } as const;
  return [{ ...failure, ...place }, ...verifyErrors(machine)];
}

/** The verdict on the machine's present state, if its program has a checkoff. */
export function checkoffOf({ program, memory, terminal }: Machine): CheckoffResult | undefined {
  return program.checkoff && judgeCheckoff(program, { memory, output: terminal.output });
}

/** The fault that keeps the next instruction from running, if there is one. */
export function faultOf(machine: Machine): Diagnostic | undefined {
  const next = nextStepOf(machine);
  if (next.kind !== 'fault') return undefined;
  const explanation = explainFault(machine, next.fault);
  return {
    severity: 'error',
    code: next.fault,
    ...explanation,
    notes: callNotes(machine),
    ...nearestPlace(machine),
  };
}

function explainFault(machine: Machine, fault: MachineFault): StopExplanation {
  const { nextWord: word, registers, program } = machine;
  const byteAddress = dataAddressOf(machine);
  const memoryBytes = 4 * machine.mmu.memoryWords;
  const end = `memory, which ends at ${hex(memoryBytes - 1, 1)}`;
  const isAsLargeAsImage = program.profile.family === 'browser';
  switch (fault) {
    case 'fetch-past-memory':
      return {
        message: `The next instruction would be at ${hex(machine.mmu.physicalAddress(machine.pc, machine.pc))}, outside ${end}.`,
        remedy: 'A HALT() is missing at the end of the program, or a jump has gone astray.',
      };
    case 'division-by-zero': {
      const divisor =
        decode(word, program.profile)?.kind === 'operate'
          ? `${registerName(rbOf(word))} holds 0`
          : 'the constant is 0';
      return {
        message: `Division by zero: ${divisor}.`,
        remedy:
          'Check the divisor before dividing. DIV and MOD take it from a register, and DIVC takes a number.',
      };
    }
    case 'protected-store':
      return {
        message: `ST writes to ${nameOfAddress(program, 4 * dataWordOf(machine))}, which .protect made read-only.`,
        remedy: 'Check the address, or move the word after .unprotect.',
      };
    case 'output-limit':
      return {
        message: `The program has printed ${grouped(OUTPUT_LIMIT)} characters, the most that the console holds.`,
        remedy: 'Look for a loop around WRCHAR that never ends.',
      };
    default: {
      const base = raOf(word);
      const physical = machine.mmu.relocates(machine.pc)
        ? machine.mmu.physicalAddress(machine.pc, byteAddress)
        : byteAddress;
      const ranOffTheEnd = physical >= memoryBytes && physical < memoryBytes + MEMORY_BYTES;
      const reserveMore =
        'On this simulator, memory ends where the program does. Reserve room for a stack or an array with STORAGE(words).';
      if (base === SP && ranOffTheEnd)
        return isAsLargeAsImage
          ? { ...STACK_OVERFLOW, remedy: `${reserveMore} ${STACK_OVERFLOW.remedy}` }
          : STACK_OVERFLOW;
      const sum = `${registerName(base)} holds ${formatValue(registers[base])}, and the offset is ${constantOf(word)}`;
      const action =
        fault === 'load-past-memory' ? `${decode(word, program.profile)?.name} reads from` : 'ST writes to';
      return {
        message: `${action} ${hex(physical)}, outside ${end}: ${sum}.`,
        remedy: isAsLargeAsImage && ranOffTheEnd ? reserveMore : addressRemedy(base, byteAddress),
      };
    }
  }
}

/** As much as the header before a block may take. */
const NEAR_NULL_BYTES = 32;

function addressRemedy(base: number, byteAddress: number): string {
  if (base === SP && byteAddress < 0)
    return 'Set SP before the stack is used, and pop no more than was pushed.';
  if (Math.abs(byteAddress) >= MEMORY_BYTES) {
    return `Check that ${registerName(base)} holds an address here, and not a value. The orders are LD(base, offset, value) and ST(value, offset, base).`;
  }
  if (byteAddress < 0 && byteAddress >= -NEAR_NULL_BYTES)
    return `The address is just below 0, as a null pointer is once something is taken from it. Check whether ${registerName(base)} was made from a pointer that is 0.`;
  return 'The address is negative. An index from RANDOM is negative half of the time, and so is a label past 32767 loaded with CMOVE.';
}

function verifyErrors({ program, memory }: Machine): Diagnostic[] {
  return unmetExpectations(program, memory)
    .slice(0, MOST_VERIFY_ERRORS)
    .map(({ byteAddress, value, actual, place }) => ({
      severity: 'error',
      code: 'verify',
      message: `.verify expects ${hex(value)} at ${nameOfAddress(program, byteAddress)}, but at HALT it holds ${hex(actual)}.`,
      ...place,
    }));
}
