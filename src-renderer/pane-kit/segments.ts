// Virtual and physical addresses. The panes go by physical ones; a process's registers and words hold virtual ones.
import { hex, XP } from '../../src-main/beta/architecture';
import { segmentAt, type Segment } from '../../src-main/beta/program';
import type { Frame, ProgramInfo, Subject } from '../../src-main/protocol/debug';

export const isSupervisor = ({ pc }: Frame): boolean => pc >>> 31 === 1;

/** The segment that holds a physical address. */
export function segmentOf(program: ProgramInfo | null, byteAddress: number): Segment | undefined {
  const segment = program?.options.segmentation ? segmentAt(program, byteAddress) : undefined;
  return segment && byteAddress < segment.baseAddress + segment.byteLength ? segment : undefined;
}

/** As in `0x0010 in Counter`. Undefined outside the segments. */
export function virtualAddressText(program: ProgramInfo | null, byteAddress: number): string | undefined {
  const segment = segmentOf(program, byteAddress);
  return segment && `${hex(byteAddress - segment.baseAddress, 4)} in ${segment.name}`;
}

/** The part of memory that an address in a register or a word refers to. Undefined where that is all of it. */
export function addressSpaceOf(
  holder: Subject,
  program: ProgramInfo | null,
  frame: Frame,
): Omit<Segment, 'name'> | undefined {
  if (holder.kind === 'word') return segmentOf(program, holder.byteAddress);
  // In the kernel, XP still tells where the process was.
  const isProcess = !isSupervisor(frame) || (holder.kind === 'register' && holder.register === XP);
  return frame.segment && isProcess
    ? { baseAddress: frame.segment.base, byteLength: frame.segment.bounds }
    : undefined;
}
