import { MEMORY_BYTES, SP } from '../beta/architecture';
import type { DebugExtension } from './extension';
import type { Recording } from './history/recording';
import type { StackFrame, StackView } from './frame';
import { callPlaceAt, procedureAt, proceduresByEntry } from './naming';
import { argumentCountAt, argumentsAt, prologueOf, slotNames } from './stack-layout';

/** A deeper recursion shows its innermost part. */
const MOST_FRAMES = 600;
const MOST_BYTES = 64 * 1024;
const MOST_ARGUMENTS = 64;

export function stackViewOf({ machine, calls }: Recording, stackBase: number | undefined, extension: DebugExtension): StackView {
  const top = Math.min(machine.registers[SP] & 0x7fffffff & ~3, MEMORY_BYTES);
  const byCallSite = new Map<number, Omit<StackFrame, 'entrySp' | 'argumentValues'>>();
  const procedures = proceduresByEntry(machine.program, extension);
  const frames: StackFrame[] = [];
  for (let level = Math.max(0, calls.recordedDepth - MOST_FRAMES); level < calls.recordedDepth; level++) {
    const entrySp = calls.savedAt(level, SP) >>> 0;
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
          known?.parameters ??
          Array.from({ length: argumentCount }, (_, index) => `argument ${index + 1}`),
        savedNames: slotNames(prologueOf(machine.memory, calls.entryAt(level))),
        callPlace: callPlaceAt(machine, level) ?? null,
      };
      byCallSite.set(callSite, shape);
    }
    frames.push({ ...shape, entrySp, argumentValues: argumentsAt(machine.memory, entrySp, shape.argumentNames.length) });
  }

  const hiddenFrames = calls.depth - frames.length;
  const firstFrameStart = frames.length > 0 ? frames[0].entrySp - 4 * frames[0].argumentNames.length : top;
  const wanted = hiddenFrames > 0 ? firstFrameStart : Math.min(stackBase ?? top, firstFrameStart);
  const baseAddress = Math.min(top, Math.max(0, top - MOST_BYTES, wanted) & ~3);
  return { baseAddress, bytes: machine.bytes.slice(baseAddress, top), frames, hiddenFrames };
}
