// Reads names and values out of a frame.
import { BP, MEMORY_WORDS, SP } from '../../src-main/beta/architecture';
import { PAGE_BYTES } from '../../src-main/debugger/frame';
import type { Frame, ProgramInfo, Subject } from '../../src-main/protocol/debug';
import type { NumberFormat } from './number-format';
import { addressSpaceOf } from './segments';

const SUPERVISOR_BIT = 2 ** 31;
/** Values below this are far more often counters or indexes than addresses. */
const SMALL_NUMBERS = 257;
const LARGEST_COUNT = 1_000_000;

/** The word at a multiple of 4, unsigned. Undefined outside memory. */
export function wordIn({ memory }: Frame, byteAddress: number): number | undefined {
  const bytes = memory[Math.floor(byteAddress / PAGE_BYTES)];
  const offset = byteAddress % PAGE_BYTES;
  if (!bytes) return undefined;
  return (
    (bytes[offset] | (bytes[offset + 1] << 8) | (bytes[offset + 2] << 16) | (bytes[offset + 3] << 24)) >>> 0
  );
}

/** The name that the assignment gives a register, if it is one of its globals. */
export function globalNameOf(program: ProgramInfo | null, register: number): string | undefined {
  return program?.globals.find((global) => global.register === register)?.name;
}

function labelBelow(
  program: ProgramInfo | null,
  byteAddress: number,
): ProgramInfo['labels'][number] | undefined {
  return program?.labels.findLast((label) => label.byteAddress <= byteAddress);
}

/** `table` or `table+4`: the nearest label at or below an address. */
export function labelOf(program: ProgramInfo | null, byteAddress: number): string | undefined {
  const label = labelBelow(program, byteAddress);
  if (!label) return undefined;
  return label.byteAddress === byteAddress ? label.name : `${label.name}+${byteAddress - label.byteAddress}`;
}

/**
 * The physical address that the value of a register or a word most likely is, if it looks like one: a label's own, or
 * a word of the program or stack.
 */
export function addressIn(
  holder: Subject,
  value: number,
  program: ProgramInfo | null,
  frame: Frame,
): number | undefined {
  const address = value % SUPERVISOR_BIT;
  if (!program || value === 0 || address % 4 !== 0) return undefined;
  const space = value < SUPERVISOR_BIT ? addressSpaceOf(holder, program, frame) : undefined;
  if (space) {
    const physical = space.baseAddress + value;
    const holdsAddresses = holder.kind === 'register' && holder.register >= BP;
    const isPlausible =
      holdsAddresses || value >= SMALL_NUMBERS || labelBelow(program, physical)?.byteAddress === physical;
    return isPlausible && value < space.byteLength ? physical : undefined;
  }
  const sp = frame.registers[SP];
  if (address > Math.min(4 * MEMORY_WORDS - 4, Math.max(program.imageBytes, sp))) return undefined;
  const isFreeStack = sp !== 0 && address > sp && labelBelow(program, address) === labelBelow(program, sp);
  if (isFreeStack) return undefined;
  const isPlausible =
    value >= SMALL_NUMBERS || program.labels.some(({ byteAddress }) => byteAddress === value);
  return isPlausible ? address : undefined;
}

/** What to show beside a value: the label that it points to, or else a count in decimal if its digits don't say so. */
export function meaningOf(
  holder: Subject,
  value: number,
  format: NumberFormat,
  program: ProgramInfo | null,
  frame: Frame,
): string {
  const needsDecimal = format !== 'dec' && value > 9 && Math.abs(value | 0) < LARGEST_COUNT;
  const address = addressIn(holder, value, program, frame);
  const label = address === undefined ? undefined : labelOf(program, address);
  if (!label) return needsDecimal ? String(value | 0) : '';
  // A small number may be a label's address by chance.
  return needsDecimal && value < SMALL_NUMBERS ? `${value}, ${label}` : label;
}
