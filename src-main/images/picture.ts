/** A paletted picture, read a row at a time so that it never has to exist whole. */
export interface Picture {
  width: number;
  height: number;
  /** Up to 256 colours, each `0xRRGGBB`. */
  palette: readonly number[];
  /** The palette index of each pixel in row `y`, in any order of rows. The next call may reuse the array. */
  row(y: number): Uint8Array;
}

/** A picture over palette indices that are stored row after row. */
export function pictureOf(pixels: Uint8Array, width: number, palette: readonly number[]): Picture {
  return {
    width,
    height: pixels.length / width,
    palette,
    row: (y) => pixels.subarray(y * width, (y + 1) * width),
  };
}

/** The smallest of a format's `depths`, in bits a pixel, that holds the palette. */
export function bitDepth({ palette }: Picture, depths: readonly number[]): number {
  return Math.min(...depths.filter((depth) => 2 ** depth >= palette.length));
}

const MOST_BITS_AT_ONCE = 24;

/** Packs each pixel `scale` times into `target`, `depth` bits each and the leftmost in the high bits. */
export function packRow(pixels: Uint8Array, scale: number, depth: number, target: Uint8Array): void {
  // Multiplying an index by this repeats it through all 24 bits.
  const repeater = (2 ** MOST_BITS_AT_ONCE - 1) / (2 ** depth - 1);
  let pending = 0;
  let pendingBits = 0;
  let offset = 0;
  for (let x = 0; x < pixels.length; x++) {
    const pattern = Math.imul(pixels[x], repeater);
    for (let bitsLeft = scale * depth; bitsLeft > 0; bitsLeft -= MOST_BITS_AT_ONCE) {
      const bits = Math.min(bitsLeft, MOST_BITS_AT_ONCE);
      pending = (pending << bits) | (pattern >> (MOST_BITS_AT_ONCE - bits));
      for (pendingBits += bits; pendingBits >= 8; pendingBits -= 8) {
        target[offset++] = pending >> (pendingBits - 8);
      }
    }
  }
  if (pendingBits > 0) target[offset] = pending << (8 - pendingBits);
}
