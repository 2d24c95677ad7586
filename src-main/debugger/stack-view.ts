import { MEMORY_BYTES, SP, wordIndexOf } from '../beta/architecture';
import { isCell } from '../maze/layout';
import type { Recording } from './history/recording';
import type { StackFrame, StackView } from './frame';
import { callPlaceAt, procedureAt } from './naming';
import { argumentAddress, argumentCountAt, prologueOf, slotNames } from './stack-layout';
import { VISITING_PROCEDURES } from '../maze/procedure';

/** Well above the 256 calls of the deepest maze. A runaway recursion shows its innermost part. */
const MOST_FRAMES = 600;
const MOST_BYTES = 64 * 1024;
const MOST_ARGUMENTS = 64;

export function stackViewOf({ machine, calls }: Recording, stackBase: number | undefined): StackView {
  const top = Math.min(machine.registers[SP] & 0x7fffffff & ~3, MEMORY_BYTES);
  const byCallSite = new Map<number, Omit<StackFrame, 'entrySp'>>();
  const frames: StackFrame[] = [];
  for (let level = Math.max(0, calls.recordedDepth - MOST_FRAMES); level < calls.recordedDepth; level++) {
    const entrySp = calls.savedAt(level, SP) >>> 0;
    if (entrySp < top - MOST_BYTES) continue;
    const callSite = calls.entryAt(level) * 2 ** 16 + calls.returnWordAt(level);
    let shape = byCallSite.get(callSite);
    if (!shape) {
      const procedure = procedureAt(machine, level);
      const argumentCount = Math.min(
        argumentCountAt(machine.memory, calls.returnWordAt(level)),
        MOST_ARGUMENTS,
      );
      shape = {
        procedure,
        argumentNames:
          VISITING_PROCEDURES.get(procedure) ??
          Array.from({ length: argumentCount }, (_, index) => `argument ${index + 1}`),
        savedNames: slotNames(prologueOf(machine.memory, calls.entryAt(level))),
        callPlace: callPlaceAt(machine, level) ?? null,
      };
      byCallSite.set(callSite, shape);
    }
    frames.push({ ...shape, entrySp });
  }

  const hiddenFrames = calls.depth - frames.length;
  const firstFrameStart = frames.length > 0 ? frames[0].entrySp - 4 * frames[0].argumentNames.length : top;
  const wanted = hiddenFrames > 0 ? firstFrameStart : Math.min(stackBase ?? top, firstFrameStart);
  const baseAddress = Math.min(top, Math.max(0, top - MOST_BYTES, wanted) & ~3);
  return { baseAddress, bytes: machine.bytes.slice(baseAddress, top), frames, hiddenFrames };
}

/** The `curr_cell` of each `perfect_maze` call in progress, outermost first, as far as they are cells. */
export function cellPathOf({ machine, calls }: Recording): number[] {
  const { labels } = machine.program;
  const [label, parameters] = [...VISITING_PROCEDURES].find(([name]) => labels.has(name)) ?? ['', []];
  const entry = labels.get(label);
  const path: number[] = [];
  if (entry === undefined) return path;
  for (let level = Math.max(0, calls.recordedDepth - MOST_FRAMES); level < calls.recordedDepth; level++) {
    if (calls.entryAt(level) !== wordIndexOf(entry)) continue;
    const cell =
      machine.memory[wordIndexOf(argumentAddress(calls.savedAt(level, SP), parameters.indexOf('curr_cell')))];
    if (isCell(cell)) path.push(cell);
  }
  return path;
}
