import { usePreferredReducedMotion } from '@vueuse/core';
import { packColor, PixelSprite } from '../../ui/pixi/pixel-sprite';
import { themeValue } from '../../ui/pixi/theme';
import type { Bitmap } from '../../../src-main/data-views/bitmap';

const GLOW_MS = 900;
/** How much of the ink is left in a dimmed pixel, or the faintest shade. */
const FAINT = 0.3;

const motion = usePreferredReducedMotion();

interface BitmapLook {
  /** Whether the pixels that have just changed glow. */
  glows: boolean;
  /** All words are repainted when this is another function. */
  isDimmed?: (byteAddress: number) => boolean;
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

/** The pixels of a bitmap. The largest value is full ink, and the others are shades of it. */
export class BitmapSprite extends PixelSprite {
  private readonly words: Int32Array;
  private readonly glowingBits: Int32Array;
  private readonly changedAt: Float64Array;
  private largest = 1;
  private painted: unknown[] = [];

  constructor(readonly bitmap: Bitmap) {
    super(bitmap.format.width, bitmap.format.height);
    this.words = new Int32Array(bitmap.wordCount);
    this.glowingBits = new Int32Array(bitmap.wordCount);
    this.changedAt = new Float64Array(bitmap.wordCount);
  }

  /** Repaints the words that differ or glow, and says whether any still glows. */
  update(wordAt: (byteAddress: number) => number, { glows, isDimmed }: BitmapLook): boolean {
    const { bitmap, words, glowingBits, changedAt, pixels } = this;
    const { byteAddress: start, width } = bitmap.format;
    const now = performance.now();
    this.takeIn(wordAt, now);

    const [paper, ink, glowColor] = ['--surface', '--text', '--highlight'].map((token) =>
      packColor(themeValue(token)),
    );
    const look = [paper, ink, isDimmed, this.largest];
    const repaintAll = look.some((part, index) => part !== this.painted[index]);
    const mayGlow = glows && this.painted.length > 0;
    this.painted = look;

    let isGlowing = false;
    let isDirty = false;
    for (let index = 0; index < words.length; index++) {
      if (!repaintAll && glowingBits[index] === 0) continue;
      const age = (now - changedAt[index]) / GLOW_MS;
      if (!mayGlow || age >= 1) glowingBits[index] = 0;
      const strength = motion.value === 'reduce' ? 1 : 1 - age * age;
      const wordInk = isDimmed?.(start + 4 * index) ? blend(paper, ink, FAINT) : ink;
      bitmap.forEachPixel(start + 4 * index, (x, y, bit) => {
        const share = bitmap.valueIn(words[index], bit) / this.largest;
        const color =
          share === 0 ? paper : share === 1 ? wordInk : blend(paper, wordInk, FAINT + (1 - FAINT) * share);
        pixels[y * width + x] = bitmap.valueIn(glowingBits[index], bit)
          ? blend(color, glowColor, strength)
          : color;
      });
      isGlowing ||= glowingBits[index] !== 0;
      isDirty = true;
    }
    if (isDirty) this.flush();
    return isGlowing;
  }

  private takeIn(wordAt: (byteAddress: number) => number, now: number): void {
    const { bitmap, words } = this;
    const { byteAddress: start, bitsPerPixel } = bitmap.format;
    let hasChanged = false;
    for (let index = 0; index < words.length; index++) {
      const word = wordAt(start + 4 * index) | 0;
      if (word === words[index]) continue;
      this.glowingBits[index] |= word ^ words[index];
      this.changedAt[index] = now;
      words[index] = word;
      hasChanged = true;
    }
    if (!hasChanged || bitsPerPixel === 1) return;
    this.largest = 1;
    for (const word of words) {
      for (let bit = 0; bit < 32; bit += bitsPerPixel)
        this.largest = Math.max(this.largest, bitmap.valueIn(word, bit));
    }
  }
}
