// Replays a run on a worker thread, and films its memory view.
import type { Program } from '../../beta/program';
import type { TimedInput } from '../../debugger/history/inputs';
import { Recording } from '../../debugger/history/recording';
import { VIEW_BYTES } from '../../images/memory-view';
import { encodeGif, type Shot } from '../../images/gif';

/** Twelve seconds of film. */
const SHOTS = 300;
const SHOT_CENTISECONDS = 4;
const LAST_SHOT_CENTISECONDS = 300;
/** How far a program that doesn't halt is followed, unless the user has run it further; and how far at most. */
const ENDLESS_STEPS = 10_000_000;
const MOST_STEPS = 500_000_000;

export interface FilmRequest {
  program: Program;
  seed: number;
  edits: TimedInput[];
  /** How far the user has run it. */
  lastStep: number;
  /** Where the memory view starts. */
  byteAddress: number;
}

export function run({ program, seed, edits, lastStep, byteAddress }: FilmRequest): {
  gif: Uint8Array;
  frames: number;
  isComplete: boolean;
} {
  const rehearsal = new Recording(program, { seed, edits });
  const stop = rehearsal.advance(Math.min(MOST_STEPS, Math.max(ENDLESS_STEPS, lastStep)));

  const recording = new Recording(program, { seed, edits });
  const shots: Shot[] = [];
  for (let index = 0; index <= SHOTS; index++) {
    recording.advance(Math.ceil((rehearsal.step * index) / SHOTS) - recording.step);
    const view = recording.machine.bytes.slice(byteAddress, byteAddress + VIEW_BYTES);
    const last = shots.at(-1);
    if (last && last.view.every((byte, at) => byte === view[at])) last.centiseconds += SHOT_CENTISECONDS;
    else shots.push({ view, centiseconds: SHOT_CENTISECONDS });
  }
  // Once more, so that the film ends with nothing marked as new.
  shots.push({ view: shots[shots.length - 1].view, centiseconds: LAST_SHOT_CENTISECONDS });
  return { gif: encodeGif(shots), frames: shots.length, isComplete: stop === 'halt' || stop === 'fault' };
}
