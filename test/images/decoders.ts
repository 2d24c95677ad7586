// Other people's decoders, to check our encoders by.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { decode as decodeBmp } from 'bmp-ts';
import { PNG } from 'pngjs';

let wasmReady;

const DECODERS = {
  png: (bytes) => PNG.sync.read(bytes),
  bmp: (bytes) => decodeBmp(bytes, { toRGBA: true }),
  async svg(bytes) {
    await (wasmReady ??= initWasm(
      readFileSync(createRequire(__filename).resolve('@resvg/resvg-wasm/index_bg.wasm')),
    ));
    const { width, height, pixels } = new Resvg(bytes.toString()).render();
    return { width, height, data: Buffer.from(pixels) };
  },
};

export async function decodeImage(format, bytes) {
  const { width, height, data } = await DECODERS[format](Buffer.from(bytes));
  const colours = Array.from({ length: width * height }, (_, pixel) => data.readUIntBE(4 * pixel, 3));
  return {
    width,
    height,
    colours,
    /** How many pixels differ from `expected(x, y)`. */
    mismatches: (expected) =>
      colours.filter((colour, pixel) => colour !== expected(pixel % width, Math.floor(pixel / width))).length,
  };
}
