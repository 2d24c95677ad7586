import { pictureOf, type Picture } from '../../images/picture';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../maze/layout';

/** Makes 1024×512, which fills a slide. */
export const PIXELS_PER_BIT = 4;

/** The bits of the memory view, row by row. `memory` holds the bytes from address 0. */
export function viewPixels(memory: Uint8Array): Uint8Array {
  const pixels = new Uint8Array(VIEW_WIDTH * VIEW_HEIGHT);
  for (let index = 0; index < pixels.length; index++) pixels[index] = (memory[index >> 3] >> (index & 7)) & 1;
  return pixels;
}

/** Black on white, whatever the window's theme. */
export function viewPicture(memory: Uint8Array): Picture {
  return pictureOf(viewPixels(memory), VIEW_WIDTH, [0xffffff, 0x000000]);
}
