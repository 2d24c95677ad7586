import {
  CELL_COUNT,
  CELL_PIXELS,
  isMazeOrBitmap,
  LINE_BYTES,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type MazeLocation,
} from '../../../src-main/maze/layout';
import { hexDigits } from '../../pane-kit/number-format';
import type { LabelLayer } from '../../ui/pixi/label-layer';
import type { Size } from '../../ui/pixi/stage';
import { remPixels, themeValue } from '../../ui/pixi/theme';
import type { Sketch } from './sketch';

/** The pixels to a bit from which there is room for each kind of label. */
const CELL_NUMBER_SCALE = 4;
export const BIT_VALUE_SCALE = 13;

const monospace = (pixels: number): string => `${Math.round(pixels)}px ${themeValue('--font-mono')}`;

/** The address of each row's first word, in the left margin if there is one. */
export function drawAddresses(sketch: Sketch, labels: LabelLayer): void {
  const { x, scale } = sketch.camera;
  const fontSize = Math.min(0.6875 * remPixels(), (x - 6) / 2.5, CELL_PIXELS * scale * 0.75);
  if (fontSize < 8) return;
  const style = { font: monospace(fontSize), color: themeValue('--text-muted'), align: 'right' } as const;
  for (let line = (sketch.mazeAddress / LINE_BYTES) % CELL_PIXELS; line < VIEW_HEIGHT; line += CELL_PIXELS) {
    labels.add(hexDigits(line * LINE_BYTES, 4), x - 5, sketch.toScreen({ x: 0, y: line + 0.5 }).y + 1, style);
  }
}

/** `crossedCells` have a line through them. */
export function drawCellNumbers(sketch: Sketch, labels: LabelLayer, crossedCells: Set<number>): void {
  const { scale } = sketch.camera;
  if (scale < CELL_NUMBER_SCALE || scale >= BIT_VALUE_SCALE) return;
  const style = { font: monospace(Math.min(2.5 * scale, 22)), color: themeValue('--text-muted') };
  const crossedStyle = { ...style, color: themeValue('--text'), halo: themeValue('--surface') };
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const { x, y } = sketch.middleOf(cell);
    labels.add(String(cell), x, y, crossedCells.has(cell) ? crossedStyle : style);
  }
}

/** A digit on every bit in sight, and lines between the words. Bits outside `emphasis` are dimmed. */
export function drawBitValues(
  sketch: Sketch,
  labels: LabelLayer,
  view: Uint8Array,
  emphasis: MazeLocation | null,
  { width, height }: Size,
): void {
  const { x: left, y: top, scale } = sketch.camera;
  if (scale < BIT_VALUE_SCALE) return;
  const inSight = (origin: number, length: number, limit: number): [number, number] => [
    Math.max(0, Math.floor(-origin / scale)),
    Math.min(limit, Math.ceil((length - origin) / scale)),
  ];
  const [firstX, endX] = inSight(left, width, VIEW_WIDTH);
  const [firstY, endY] = inSight(top, height, VIEW_HEIGHT);
  const color = themeValue('--border-strong');
  const font = monospace(Math.max(10, 0.6 * scale));
  const [onPaper, onInk, onFaintInk] = ['--text-muted', '--surface', '--text'].map((token) => ({
    font,
    color: themeValue(token),
  }));

  for (let y = firstY; y < endY; y++) {
    sketch.graphics.rect(left, top + y * scale, VIEW_WIDTH * scale, 1).fill({ color, alpha: 0.4 });
    for (let x = firstX; x < endX; x++) {
      const byteAddress = y * LINE_BYTES + (x >> 3);
      const value = (view[byteAddress] >> (x & 7)) & 1;
      const onSetBit = !emphasis || isMazeOrBitmap(byteAddress, emphasis) ? onInk : onFaintInk;
      labels.add(
        String(value),
        left + (x + 0.5) * scale,
        top + (y + 0.55) * scale,
        value ? onSetBit : onPaper,
      );
    }
  }
  for (let x = 32; x < VIEW_WIDTH; x += 32)
    sketch.graphics.rect(left + x * scale - 1, top, 2, VIEW_HEIGHT * scale).fill(color);
}
