// Explains why a machine stands still.
import { hex, MEMORY_BYTES, registerName, SP, wordIndexOf } from '../beta/architecture';
import type { Diagnostic } from '../beta/diagnostic';
import { grouped } from '../base/grouped';
import { constantOf, decode, raOf, rbOf } from '../beta/instructions';
import type { Machine } from '../beta/machine/machine';
import { dataAddressOf, nextStepOf } from '../beta/machine/next-step';
import type { Fault } from '../beta/machine/next-step';
import { OUTPUT_LIMIT } from '../beta/machine/terminal';
import { callNotes, formatValue, nameOfAddress, nearestPlace } from './naming';

/** The part of a diagnostic that says what is wrong. */
export type Explanation = Pick<Diagnostic, 'message' | 'remedy' | 'notes'>;

export const STACK_OVERFLOW: Explanation = {
  message: 'The stack has run off the end of memory.',
  remedy: 'Look for a recursion that never ends, or a loop that pushes more than it pops.',
};

/** What is wrong with where a run has ended: a fault, or a HALT that fails `.verify`. */
export function errorsAtEnd(machine: Machine): Diagnostic[] {
  const fault = faultOf(machine);
  if (fault) return [fault];
  return machine.standstill === 'halt' ? unmetExpectations(machine) : [];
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

function explainFault(machine: Machine, fault: Fault): Explanation {
  const { nextWord: word, registers, program } = machine;
  const byteAddress = dataAddressOf(machine);
  switch (fault) {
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
        message: `ST writes to ${nameOfAddress(program, 4 * wordIndexOf(byteAddress))}, which .protect made read-only.`,
        remedy: 'Check the address, or move the word after .unprotect.',
      };
    case 'output-limit':
      return {
        message: `The program has printed ${grouped(OUTPUT_LIMIT)} characters, the most that the console holds.`,
        remedy: 'Look for a loop around WRCHAR that never ends.',
      };
    default: {
      const base = raOf(word);
      const ranOffTheEnd = byteAddress >= MEMORY_BYTES && byteAddress < 2 * MEMORY_BYTES;
      if (base === SP && ranOffTheEnd) return STACK_OVERFLOW;
      const sum = `${registerName(base)} holds ${formatValue(registers[base])}, and the offset is ${constantOf(word)}`;
      const action = fault === 'load-past-memory' ? 'LD reads from' : 'ST writes to';
      return {
        message: `${action} ${hex(byteAddress)}, outside memory, which ends at ${hex(MEMORY_BYTES - 1, 1)}: ${sum}.`,
        remedy: addressRemedy(base, byteAddress),
      };
    }
  }
}

function addressRemedy(base: number, byteAddress: number): string {
  if (base === SP && byteAddress < 0)
    return 'Set SP before the stack is used, and pop no more than was pushed.';
  if (Math.abs(byteAddress) >= MEMORY_BYTES) {
    return `Check that ${registerName(base)} holds an address here, and not a value. The orders are LD(base, offset, value) and ST(value, offset, base).`;
  }
  return 'The address is negative. An index from RANDOM is negative half of the time, and so is a label past 32767 loaded with CMOVE.';
}

/** The words that `.verify` expects and that memory does not hold. */
function unmetExpectations({ program, memory }: Machine): Diagnostic[] {
  return program.expectations
    .filter(({ byteAddress, value }) => memory[wordIndexOf(byteAddress)] !== (value | 0))
    .map(({ byteAddress, value, place }) => ({
      severity: 'error',
      code: 'verify',
      message: `.verify expects ${hex(value)} at ${nameOfAddress(program, byteAddress)}, but at HALT it holds ${hex(memory[wordIndexOf(byteAddress)])}.`,
      ...place,
    }));
}
