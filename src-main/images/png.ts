import { pipeline, Readable } from 'node:stream';
import { createDeflate, deflateSync } from 'node:zlib';
import { inBatches } from './batches';
import { bitDepth, packRow, type Picture } from './picture';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const DEPTHS = [1, 2, 4, 8];
const PALETTED = 3;
const FILTER_UP = 2;

/** The whole PNG file of a small picture, with each pixel drawn as a square of `scale`. */
export function encodePng(picture: Picture, scale: number = 1): Uint8Array {
  const compressed = deflateSync(Buffer.concat([...inBatches(scanlines(picture, scale))]));
  return Buffer.concat([head(picture, scale), chunk('IDAT', compressed), chunk('IEND')]);
}

/** The same in pieces, for a picture of any size. */
export async function* streamPng(picture: Picture, scale: number = 1): AsyncGenerator<Uint8Array> {
  yield head(picture, scale);
  const lines = Readable.from(inBatches(scanlines(picture, scale)));
  const compressor = createDeflate({ level: 1, chunkSize: 2 ** 18 });
  // An error at either end reaches the loop, so the callback has nothing to do.
  for await (const compressed of pipeline(lines, compressor, () => {})) yield chunk('IDAT', compressed);
  yield chunk('IEND');
}

function head(picture: Picture, scale: number): Uint8Array {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(picture.width * scale, 0);
  header.writeUInt32BE(picture.height * scale, 4);
  header.set([bitDepth(picture, DEPTHS), PALETTED], 8);
  const palette = Uint8Array.from(picture.palette.flatMap((colour) => [colour >> 16, colour >> 8, colour]));
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('PLTE', palette)]);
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
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, 'ascii');
  bytes.set(data, 8);
  bytes.writeInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
  return remainder;
});

// zlib.crc32 is newer than the oldest Node that we run on.
function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (let index = 0; index < bytes.length; index++)
    crc = CRC_TABLE[(crc ^ bytes[index]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}
