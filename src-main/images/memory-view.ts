// The memory view draws the start of memory, a pixel to a bit.
import type { Picture } from './picture';

export const LINE_BYTES = 32;
export const VIEW_WIDTH = 8 * LINE_BYTES;
export const VIEW_HEIGHT = 128;
export const VIEW_BYTES = VIEW_HEIGHT * LINE_BYTES;
/** In an export. It makes 1024×512, which fills a slide. */
export const PIXELS_PER_BIT = 4;

/** Whole lines of memory as BSim draws them: bit 0 leftmost, and a set bit black. */
export function memoryPicture(bytes: Uint8Array): Picture {
  const pixels = new Uint8Array(VIEW_WIDTH);
  return {
    width: VIEW_WIDTH,
    height: bytes.length / LINE_BYTES,
    palette: [0xffffff, 0x000000],
    row(y) {
      for (let x = 0; x < VIEW_WIDTH; x++) pixels[x] = (bytes[y * LINE_BYTES + (x >> 3)] >> (x & 7)) & 1;
      return pixels;
    },
  };
}
