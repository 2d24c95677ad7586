import { concatBytes } from '@noble/hashes/utils';
import { buf as crc32 } from 'crc-32';
import { zlibSync } from 'fflate';
import type { Deflate } from '../platform/deflate';
import { inBatches } from './batches';
import { bitDepth, packRow, type Picture } from './picture';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const DEPTHS = [1, 2, 4, 8];
const PALETTED = 3;
const FILTER_UP = 2;

/** The whole PNG file of a small picture, with each pixel drawn as a square of `scale`. */
export function encodePng(picture: Picture, scale: number = 1): Uint8Array {
  const compressed = zlibSync(concatBytes(...inBatches(scanlines(picture, scale))));
  return concatBytes(head(picture, scale), chunk('IDAT', compressed), chunk('IEND'));
}

/** The same in pieces, for a picture of any size. */
export async function* streamPng(
  picture: Picture,
  scale: number,
  deflate: Deflate,
): AsyncGenerator<Uint8Array> {
  yield head(picture, scale);
  for await (const compressed of deflate(inBatches(scanlines(picture, scale))))
    yield chunk('IDAT', compressed);
  yield chunk('IEND');
}

function head(picture: Picture, scale: number): Uint8Array {
  const header = new Uint8Array(13);
  const view = new DataView(header.buffer);
  view.setUint32(0, picture.width * scale);
  view.setUint32(4, picture.height * scale);
  header.set([bitDepth(picture, DEPTHS), PALETTED], 8);
  const palette = Uint8Array.from(picture.palette.flatMap((colour) => [colour >> 16, colour >> 8, colour]));
  return concatBytes(SIGNATURE, chunk('IHDR', header), chunk('PLTE', palette));
}

function* scanlines(picture: Picture, scale: number): Generator<Uint8Array> {
  const depth = bitDepth(picture, DEPTHS);
  const line = new Uint8Array(1 + Math.ceil((picture.width * scale * depth) / 8));
  // A line that repeats the one above is all zeros under the Up filter, and compresses to almost nothing.
  const repeat = new Uint8Array(line.length).fill(FILTER_UP, 0, 1);
  for (let y = 0; y < picture.height; y++) {
    packRow(picture.row(y), scale, depth, line.subarray(1));
    yield line;
    for (let copy = 1; copy < scale; copy++) yield repeat;
  }
}

function chunk(type: string, data: Uint8Array = new Uint8Array()): Uint8Array {
  const bytes = concatBytes(new Uint8Array(4), new TextEncoder().encode(type), data, new Uint8Array(4));
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  view.setInt32(data.length + 8, crc32(bytes.subarray(4, -4)));
  return bytes;
}
