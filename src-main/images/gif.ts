import { concatBytes } from '@noble/hashes/utils';
import { GifWriter } from 'omggif';
import { PIXELS_PER_BIT, VIEW_HEIGHT, VIEW_WIDTH } from './memory-view';

export interface Shot {
  /** The bytes of the memory view. */
  view: Uint8Array;
  centiseconds: number;
}

/** A clear bit and a set one, then the same when they have just changed. */
const PALETTE = [0xffffff, 0x000000, 0xffb224, 0x9a5b00];
const JUST_CHANGED = 2;

interface ChangedArea {
  left: number;
  top: number;
  width: number;
  height: number;
}

function viewPixels(view: Uint8Array): Uint8Array {
  const pixels = new Uint8Array(VIEW_WIDTH * VIEW_HEIGHT);
  for (let index = 0; index < pixels.length; index++) pixels[index] = (view[index >> 3] >> (index & 7)) & 1;
  return pixels;
}

/** The least box around what differs, and never empty. */
function boxOfChanges(pixels: Uint8Array, shown: Uint8Array | undefined): ChangedArea {
  let [left, top, right, bottom] = [VIEW_WIDTH - 1, VIEW_HEIGHT - 1, 0, 0];
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] === shown?.[index]) continue;
    const x = index % VIEW_WIDTH;
    bottom = Math.floor(index / VIEW_WIDTH);
    top = Math.min(top, bottom);
    left = Math.min(left, x);
    right = Math.max(right, x);
  }
  return { left, top, width: Math.max(1, right - left + 1), height: Math.max(1, bottom - top + 1) };
}

function enlarge(pixels: Uint8Array, { left, top, width, height }: ChangedArea): Uint8Array {
  const rowLength = width * PIXELS_PER_BIT;
  const enlarged = new Uint8Array(rowLength * height * PIXELS_PER_BIT);
  const row = new Uint8Array(rowLength);
  for (let y = 0; y < height; y++) {
    const start = (top + y) * VIEW_WIDTH + left;
    for (let x = 0; x < rowLength; x++) row[x] = pixels[start + Math.floor(x / PIXELS_PER_BIT)];
    for (let copy = 0; copy < PIXELS_PER_BIT; copy++)
      enlarged.set(row, (y * PIXELS_PER_BIT + copy) * rowLength);
  }
  return enlarged;
}

/** A looping GIF in which each picture holds only what differs from the one before. */
export function encodeGif(shots: Shot[]): Uint8Array {
  const [fullWidth, fullHeight] = [VIEW_WIDTH * PIXELS_PER_BIT, VIEW_HEIGHT * PIXELS_PER_BIT];
  // Holds one picture at a time: a pixel never takes more than one 12-bit code.
  const buffer = new Uint8Array(2 * fullWidth * fullHeight);
  const writer = new GifWriter(buffer, fullWidth, fullHeight, { palette: PALETTE, loop: 0 });
  const parts: Uint8Array[] = [];
  let shown: Uint8Array | undefined;

  for (const { view, centiseconds } of shots) {
    const pixels = viewPixels(view);
    if (shown)
      for (let index = 0; index < pixels.length; index++)
        pixels[index] += (pixels[index] ^ (shown[index] & 1)) * JUST_CHANGED;
    const box = boxOfChanges(pixels, shown);
    const [x, y, width, height] = [box.left, box.top, box.width, box.height].map(
      (bits) => bits * PIXELS_PER_BIT,
    );
    // omggif takes any indexable list, though its types ask for an array.
    const end = writer.addFrame(x, y, width, height, enlarge(pixels, box) as unknown as number[], {
      delay: centiseconds,
      disposal: 1,
    });
    parts.push(buffer.slice(0, end));
    writer.setOutputBufferPosition(0);
    shown = pixels;
  }
  return concatBytes(...parts, buffer.subarray(0, writer.end()));
}
