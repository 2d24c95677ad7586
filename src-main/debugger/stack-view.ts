import { MEMORY_BYTES, SP } from '../beta/architecture';
import type { CallStack } from '../beta/machine/call-stack';
import type { Machine } from '../beta/machine/machine';
import type { Program } from '../beta/program';
import type { DebugExtension } from './extension';
import type { Recording } from './history/recording';
import type { StackFrame, StackView } from './frame';
import { callPlaceAt, procedureAt, proceduresByEntry } from './naming';
import { argumentCountAt, argumentsAt, prologueOf, slotNames } from './stack-layout';

/** A deeper recursion shows its innermost part. */
const MOST_FRAMES = 600;
const MOST_BYTES = 64 * 1024;
const MOST_ARGUMENTS = 64;

export function stackViewOf(
  { machine, calls }: Recording,
  stackBase: number | undefined,
  extension: DebugExtension,
): StackView {
  const { firstLevel, segmentBase } = stackInUse(machine, calls);
  const top = Math.min((segmentBase + machine.registers[SP]) & 0x7fffffff & ~3, MEMORY_BYTES);
  const byCallSite = new Map<number, Omit<StackFrame, 'entrySp' | 'argumentValues'>>();
  const procedures = proceduresByEntry(machine.program, extension);
  const frames: StackFrame[] = [];
  for (
    let level = Math.max(firstLevel, calls.recordedDepth - MOST_FRAMES);
    level < calls.recordedDepth;
    level++
  ) {
    const entrySp = (segmentBase + calls.savedAt(level, SP)) >>> 0;
    if (entrySp < top - MOST_BYTES) continue;
    const callSite = calls.entryAt(level) * 2 ** 16 + calls.returnWordAt(level);
    let shape = byCallSite.get(callSite);
    if (!shape) {
      const known = procedures.get(calls.entryAt(level));
      const argumentCount = Math.min(
        argumentCountAt(machine.memory, calls.returnWordAt(level)),
        MOST_ARGUMENTS,
      );
      shape = {
        procedure: known?.label ?? procedureAt(machine, level),
        argumentNames:
          known?.parameters ?? Array.from({ length: argumentCount }, (_, index) => `argument ${index + 1}`),
        savedNames: slotNames(prologueOf(machine.memory, calls.entryAt(level))),
        callPlace: callPlaceAt(machine, level) ?? null,
      };
      byCallSite.set(callSite, shape);
    }
    frames.push({
      ...shape,
      entrySp,
      argumentValues: argumentsAt(machine.memory, entrySp, shape.argumentNames.length),
    });
  }

  const hiddenFrames = calls.depth - firstLevel - frames.length;
  const firstFrameStart = frames.length > 0 ? frames[0].entrySp - 4 * frames[0].argumentNames.length : top;
  // A kernel's process has a stack of its own, which starts at a label.
  const start =
    machine.pc < 0 && segmentBase === 0 ? stackBase : labelBelow(machine.program, firstFrameStart, stackBase);
  const wanted = hiddenFrames > 0 ? firstFrameStart : Math.min(start ?? top, firstFrameStart);
  const baseAddress = Math.min(top, Math.max(segmentBase, top - MOST_BYTES, wanted) & ~3);
  return { baseAddress, bytes: machine.bytes.slice(baseAddress, top), frames, hiddenFrames };
}

/** A kernel may work on the stack of the process that it interrupted, or on one of its own. */
function stackInUse(
  { pc, mmu, registers }: Machine,
  calls: CallStack,
): { firstLevel: number; segmentBase: number } {
  const { sp, base } = calls.interruptedProcess;
  if (pc >= 0) return { firstLevel: 0, segmentBase: mmu.isSegmented ? mmu.base : 0 };
  const isOwnStack = mmu.isSegmented ? registers[SP] !== sp : registers[SP] < sp;
  return isOwnStack
    ? { firstLevel: calls.firstLevelAt(pc), segmentBase: 0 }
    : { firstLevel: 0, segmentBase: base };
}

/** The nearest label at or below an address, unless the program's first stack starts nearer. */
function labelBelow({ labels }: Program, byteAddress: number, stackBase = Infinity): number | undefined {
  const starts = [...labels.values(), stackBase].filter((start) => start <= byteAddress);
  return starts.length > 0 ? starts.reduce((a, b) => Math.max(a, b)) : undefined;
}
