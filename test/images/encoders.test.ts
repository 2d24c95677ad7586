import fc from 'fast-check';
import { expect, test } from 'vitest';
import { streamBmp } from '../../src-main/images/bmp';
import { pictureOf } from '../../src-main/images/picture';
import { encodePng, streamPng } from '../../src-main/images/png';
import { deflate } from '../../src-main/platform/node/deflate';
import { streamSvg } from '../../src-main/images/svg';
import { Random } from '../../src-main/tiles/random';
import { collect } from '../tiles/support';
import { decodeImage } from './decoders';

async function expectRoundTrip(format, encode, { width, height, colourCount, scale, seed }) {
  const random = new Random(seed);
  const palette = Array.from({ length: colourCount }, () => random.below(2 ** 24));
  const pixels = Uint8Array.from({ length: width * height }, () => random.below(colourCount));
  const image = await decodeImage(format, await collect(encode(pictureOf(pixels, width, palette), scale)));
  expect([image.width, image.height]).toEqual([width * scale, height * scale]);
  expect(
    image.mismatches((x, y) => palette[pixels[Math.floor(y / scale) * width + Math.floor(x / scale)]]),
  ).toBe(0);
}

const ENCODERS = [
  ['a whole PNG', 'png', (picture, scale) => [encodePng(picture, scale)]],
  ['a streamed PNG', 'png', (picture, scale) => streamPng(picture, scale, deflate)],
  ['a BMP', 'bmp', streamBmp],
  ['an SVG', 'svg', streamSvg],
];

test.each(ENCODERS)('%s of any palette, width and scale reads back exactly', async (_, format, encode) => {
  const pictures = fc.record({
    width: fc.integer({ min: 1, max: 35 }),
    height: fc.integer({ min: 1, max: 4 }),
    colourCount: fc.constantFrom(2, 3, 4, 5, 16, 17, 256),
    scale: fc.integer({ min: 1, max: 26 }),
    seed: fc.integer(),
  });
  await fc.assert(
    fc.asyncProperty(pictures, (picture) => expectRoundTrip(format, encode, picture)),
    { numRuns: 40 },
  );
});

test.each(ENCODERS.slice(0, 3))('%s of many pieces reads back exactly', (_, format, encode) =>
  expectRoundTrip(format, encode, { width: 901, height: 700, colourCount: 256, scale: 1, seed: 1 }),
);
