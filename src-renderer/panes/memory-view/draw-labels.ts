import { hexDigits } from '../../pane-kit/number-format';
import type { Bitmap } from '../../../src-main/data-views/bitmap';
import { monospace, type Sketch } from '../../ui/pixi/sketch';
import { remPixels, themeValue } from '../../ui/pixi/theme';
import { LINE_BYTES, VIEW, VIEW_BYTES } from './store';

/** The pixels to a bit from which there is room for its digit. */
export const BIT_VALUE_SCALE = 13;
const LINES_PER_ADDRESS = 8;

/** The address of every eighth line, in the left margin if there is one. */
export function drawAddresses(sketch: Sketch, { format }: Bitmap, firstLine: number): void {
  const { x, scale } = sketch.camera;
  const digits = Math.max(4, hexDigits(format.byteAddress + VIEW_BYTES - 1, 1).length);
  const fontSize = Math.min(
    0.6875 * remPixels(),
    (x - 6) / (0.625 * digits),
    LINES_PER_ADDRESS * scale * 0.75,
  );
  if (fontSize < 8) return;
  const style = monospace(fontSize, '--text-muted', 'right');
  for (let line = firstLine; line < VIEW.height; line += LINES_PER_ADDRESS) {
    const { y } = sketch.toScreen({ x: 0, y: line + 0.5 });
    sketch.labels.add(hexDigits(format.byteAddress + line * LINE_BYTES, digits), x - 5, y + 1, style);
  }
}

/** A digit on every bit in sight, and lines between the words. */
export function drawBitValues(
  sketch: Sketch,
  bitmap: Bitmap,
  wordAt: (byteAddress: number) => number,
  isDimmed: ((byteAddress: number) => boolean) | undefined,
): void {
  const { graphics, labels, inSight } = sketch;
  const { x: left, y: top, scale } = sketch.camera;
  if (scale < BIT_VALUE_SCALE) return;
  const color = themeValue('--border-strong');
  const [onPaper, onInk, onFaintInk] = ['--text-muted', '--surface', '--text'].map((token) =>
    monospace(Math.max(10, 0.6 * scale), token),
  );

  for (
    let y = Math.max(0, Math.floor(inSight.y));
    y < Math.min(VIEW.height, inSight.y + inSight.height);
    y++
  ) {
    graphics.rect(left, top + y * scale, VIEW.width * scale, 1).fill({ color, alpha: 0.4 });
    for (let x = Math.floor(inSight.x); x < inSight.x + inSight.width; x++) {
      const spot = bitmap.spotAt({ x, y });
      if (!spot) continue;
      const value = bitmap.valueIn(wordAt(spot.byteAddress), spot.bit);
      const onSetBit = isDimmed?.(spot.byteAddress) ? onFaintInk : onInk;
      labels.add(
        String(value),
        left + (x + 0.5) * scale,
        top + (y + 0.55) * scale,
        value ? onSetBit : onPaper,
      );
    }
  }
  for (let x = 32; x < VIEW.width; x += 32)
    graphics.rect(left + x * scale - 1, top, 2, VIEW.height * scale).fill(color);
}
