import { LINE_BYTES, VIEW_BYTES, VIEW_WIDTH } from '../maze/layout';
import type { Picture } from './picture';
import { encodePng } from './png';

/** Whole lines of memory as BSim draws them: bit 0 leftmost, and a set bit black. */
export function memoryPicture(bytes: Uint8Array): Picture {
  return {
    width: VIEW_WIDTH,
    height: bytes.length / LINE_BYTES,
    palette: [0xffffff, 0x000000],
    row: (y) =>
      Uint8Array.from({ length: VIEW_WIDTH }, (_, x) => (bytes[y * LINE_BYTES + (x >> 3)] >> (x & 7)) & 1),
  };
}

/** The memory view, a pixel to a bit. `memory` holds the bytes from address 0. */
export function memoryViewPng(memory: Uint8Array): Uint8Array {
  return encodePng(memoryPicture(memory.subarray(0, VIEW_BYTES)));
}
