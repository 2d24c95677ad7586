// Tells which of a kernel's processes a machine is running.
import type { Machine } from '../beta/machine/machine';
import { segmentAt, type Program } from '../beta/program';

/** The MMU's registers, unsigned, and the name of the `.segment` that starts at that base. */
export interface SegmentView {
  base: number;
  bounds: number;
  name: string | null;
}

/** Besides these, a part is the index of a segment in the program. */
export const Part = { Supervisor: -1, UserOutsideSegments: -2 } as const;

export function runningPartOf({ pc, pcWord, program }: Machine): number {
  if (pc < 0) return Part.Supervisor;
  const segment = segmentAt(program, 4 * pcWord);
  return segment ? program.segments.indexOf(segment) : Part.UserOutsideSegments;
}

/** Later segments share the bit of this one. */
const LAST_SEGMENT_BIT = 30;

/** A bit for each segment that starts at one of `bases`, by its index. */
export function segmentBits({ segments }: Program, bases: ReadonlySet<number>): number {
  return segments.reduce(
    (bits, { baseAddress }, index) =>
      bases.has(baseAddress) ? bits | (1 << Math.min(index, LAST_SEGMENT_BIT)) : bits,
    0,
  );
}

/** Null without `.options segmentation`. In supervisor mode, it is the segment that user mode would get. */
export function segmentViewOf({ mmu, program }: Machine): SegmentView | null {
  if (!mmu.isSegmented) return null;
  const name = program.segments.find(({ baseAddress }) => baseAddress === mmu.base)?.name ?? null;
  return { base: mmu.base >>> 0, bounds: mmu.bounds, name };
}
