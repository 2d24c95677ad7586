import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { assemble } from '../../src-main/beta/assembler/assemble';
import { Machine } from '../../src-main/beta/machine/machine';
import { mazeProgramFiles } from '../support/maze';
import { run as filmRun } from '../../src-main/lab/images/film-run';

const programOf = (files) => assemble('main.asm', (name) => files[name]).program!;

/** The bytes that a GIF's last picture shows, in black on white. */
function lastView(gif: Uint8Array) {
  const reader = new GifReader(gif);
  const rgba = new Uint8Array(4 * reader.width * reader.height);
  for (let frame = 0; frame < reader.numFrames(); frame++) reader.decodeAndBlitFrameRGBA(frame, rgba);
  const scale = reader.width / 256;
  const view = new Uint8Array(4096);
  for (let bit = 0; bit < 8 * view.length; bit++) {
    const offset = 4 * scale * ((bit >> 8) * reader.width + (bit & 255));
    if (rgba[offset] === 0) view[bit >> 3] |= 1 << (bit & 7);
  }
  return view;
}

test('the film of a run ends on the memory that the run leaves', () => {
  const program = programOf(mazeProgramFiles());
  const machine = new Machine(program, { seed: 7 });
  machine.run(Infinity);
  const { gif, frames, isComplete } = filmRun({ program, seed: 7, edits: [], lastStep: 0, byteAddress: 0 });
  expect(isComplete).toBe(true);
  expect(new GifReader(gif).numFrames()).toBe(frames);
  expect(frames).toBeGreaterThan(200);
  expect(lastView(gif)).toEqual(machine.bytes.slice(0, 4096));
});

test('an endless program is cut short, with the user’s edits and without repeated pictures', () => {
  const program = programOf({ 'main.asm': '.include beta.uasm\nloop: BR(loop)' });
  const edits = [{ kind: 'word', byteAddress: 0x3fffc, value: 0x80000000, step: 5 }] as const;
  const { gif, frames, isComplete } = filmRun({
    program,
    seed: 1,
    edits: [...edits],
    lastStep: 5,
    byteAddress: 0x3f000,
  });
  expect({ frames, isComplete }).toEqual({ frames: 3, isComplete: false });
  expect(lastView(gif)[4095]).toBe(0x80);
});
