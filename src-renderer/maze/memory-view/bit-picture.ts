import {
  isMazeOrBitmap,
  VIEW_BYTES,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type MazeLocation,
} from '../../../src-main/maze/layout';
import { packColor, PixelSprite } from '../../ui/pixi/pixel-sprite';
import { themeValue } from '../../ui/pixi/theme';

const GLOW_MS = 900;
/** How much of the ink is left in a dimmed bit. */
const DIMMED = 0.3;

export interface PictureOptions {
  /** Everything but these is dimmed. */
  emphasis: MazeLocation | null;
  glow: 'off' | 'fading' | 'steady';
}

/** Blends two packed colours; `share` is the second's, from 0 to 1. */
function blend(from: number, to: number, share: number): number {
  let color = 0xff000000;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 0xff;
    color |= (start + (((to >> shift) & 0xff) - start) * share) << shift;
  }
  return color;
}

/** The bits of the memory view, a pixel each. Those that have just changed glow. */
export class BitPicture extends PixelSprite {
  private readonly bytes = new Uint8Array(VIEW_BYTES);
  private readonly glowingBits = new Uint8Array(VIEW_BYTES);
  private readonly changedAt = new Float64Array(VIEW_BYTES);
  private look = '';

  constructor() {
    super(VIEW_WIDTH, VIEW_HEIGHT);
  }

  /** Repaints the bytes that differ or glow, and says whether any still glows. */
  update(view: Uint8Array, { emphasis, glow }: PictureOptions, now: number): boolean {
    const [paper, ink, glowColor] = ['--surface', '--text', '--highlight'].map((token) =>
      packColor(themeValue(token)),
    );
    const faintInk = blend(paper, ink, DIMMED);
    const look = JSON.stringify([paper, ink, emphasis]);
    const repaintAll = look !== this.look;
    this.look = look;

    let isGlowing = false;
    let isDirty = false;
    for (let address = 0; address < VIEW_BYTES; address++) {
      const byte = view[address];
      const changed = byte ^ this.bytes[address];
      if (!repaintAll && changed === 0 && this.glowingBits[address] === 0) continue;
      if (changed !== 0) {
        this.bytes[address] = byte;
        this.glowingBits[address] |= changed;
        this.changedAt[address] = now;
      }
      const age = (now - this.changedAt[address]) / GLOW_MS;
      if (glow === 'off' || age >= 1) this.glowingBits[address] = 0;
      const glowing = this.glowingBits[address];
      const strength = glow === 'fading' ? 1 - age * age : 1;
      const byteInk = !emphasis || isMazeOrBitmap(address, emphasis) ? ink : faintInk;
      for (let bit = 0; bit < 8; bit++) {
        const color = (byte >> bit) & 1 ? byteInk : paper;
        this.pixels[8 * address + bit] = (glowing >> bit) & 1 ? blend(color, glowColor, strength) : color;
      }
      isGlowing ||= glowing !== 0;
      isDirty = true;
    }
    if (isDirty) this.flush();
    return isGlowing;
  }
}
