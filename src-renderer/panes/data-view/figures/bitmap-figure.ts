import { clamp } from '@vueuse/core';
import { grouped } from '../../../../src-main/base/grouped';
import type { DeclarationOf } from '../../../../src-main/data-views/declaration';
import { hexAddress } from '../../../pane-kit/number-format';
import { Bitmap, type Spot, type WrongPixel } from '../../../../src-main/data-views/bitmap';
import type { Point } from '../../../ui/pixi/pan-zoom';
import type { Sketch } from '../../../ui/pixi/sketch';
import { themeValue } from '../../../ui/pixi/theme';
import { whyNoRoom } from '../structures/memory';
import type { FigureInput, FigureOrReason, LegendEntry } from './figure';

const LONGEST_SIDE = 2048;
/** Screen pixels to one of the bitmap's, from which it gets a grid. */
const GRID_SCALE = 8;
/** A sign is never smaller than this, in screen pixels, and so would hide its neighbours in a crowd. */
const LEAST_SIGN = 6;
const MOST_CROWDED_SIGNS = 150;
const MOST_SIGNS = 3000;

type Difference = WrongPixel['kind'];
const COLOURS = { missing: '--accent', extra: '--error', shade: '--warning' };

export function bitmapFigure(view: DeclarationOf<'bitmap'>, input: FigureInput): FigureOrReason {
  const { valueOf, wordAt, expected } = input;
  const [byteAddress, width, height] = [valueOf(view.at), valueOf(view.width) | 0, valueOf(view.height) | 0];
  if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE)
    return `It is ${width} × ${height} pixels. Each side must be from 1 to ${LONGEST_SIDE}.`;
  const { bitsPerPixel, leftmost, firstRow, paddedRows } = view;
  const bitmap = new Bitmap({ byteAddress, width, height, bitsPerPixel, leftmost, firstRow, paddedRows });
  const reason = whyNoRoom(byteAddress, bitmap.wordCount);
  if (reason) return `Its address, ${hexAddress(byteAddress)}, ${reason}.`;

  const differences: Record<Difference, Point[]> = { missing: [], extra: [], shade: [] };
  for (const pixel of bitmap.wrongPixels(expected, wordAt)) differences[pixel.kind].push(pixel);
  const kinds = (Object.keys(differences) as Difference[]).filter((kind) => differences[kind].length > 0);

  function describe(spot: Spot): string {
    const { bit = 0, byteAddress: address } = spot;
    const [{ x, y }] = bitmap.areasOf(spot);
    if (spot.bit === undefined)
      return `The word at ${hexAddress(address)} starts at (${x}, ${bitmap.flip(y)})`;
    const [value, wanted] = [wordAt(address), expected.get(address) ?? wordAt(address)].map((word) =>
      bitmap.valueIn(word, bit - (bit % bitsPerPixel)),
    );
    const bits =
      bitsPerPixel === 32
        ? 'word'
        : bitsPerPixel === 1
          ? `bit ${bit} of`
          : `bits ${bit} to ${bit + bitsPerPixel - 1} of`;
    return `(${x}, ${bitmap.flip(y)}) = ${value}${wanted === value ? '' : `, expected ${wanted}`} · ${bits} ${hexAddress(address)}`;
  }

  return {
    size: { width, height },
    maxScale: 40,
    bitmap,
    summary: `${width} × ${height} pixels at ${hexAddress(byteAddress)}`,
    legend: kinds.map((look): LegendEntry => ({
      look,
      text: `${grouped(differences[look].length)} ${look === 'shade' ? 'of the wrong shade' : look}`,
      spot: bitmap.spotAt(differences[look][0]),
    })),
    draw(sketch) {
      drawGrid(sketch, width, height);
      for (const kind of kinds) drawDifferences(sketch, kind, differences[kind]);
    },
    spotAt: (point) => bitmap.spotAt(point),
    areasOf: (spot) => bitmap.areasOf(spot),
    beside(spot, arrow) {
      if (!spot) return bitmap.spotAt({ x: 0, y: 0 });
      const [{ x, y }] = bitmap.areasOf(spot);
      return bitmap.spotAt({ x: clamp(x + arrow.x, 0, width - 1), y: clamp(y + arrow.y, 0, height - 1) });
    },
    describe,
  };
}

function drawGrid(sketch: Sketch, width: number, height: number): void {
  const { inSight, camera, graphics } = sketch;
  if (camera.scale >= GRID_SCALE) {
    for (let x = Math.max(1, Math.ceil(inSight.x)); x < Math.min(width, inSight.x + inSight.width); x++)
      sketch.area({ x, y: 0, width: 0, height }, 0.5);
    for (let y = Math.max(1, Math.ceil(inSight.y)); y < Math.min(height, inSight.y + inSight.height); y++)
      sketch.area({ x: 0, y, width, height: 0 }, 0.5);
    graphics.fill({ color: themeValue('--border-strong'), alpha: 0.18 });
  }
  sketch.area({ x: 0, y: 0, width, height }, 0.5).stroke({ color: themeValue('--border'), width: 1 });
}

/** A missing pixel is a ring, an extra one a cross, and one of the wrong shade a square. */
function drawDifferences(sketch: Sketch, kind: Difference, all: Point[]): void {
  const { graphics, camera, inSight } = sketch;
  const color = themeValue(COLOURS[kind]);
  const pixels = all.filter(
    ({ x, y }) =>
      x + 1 > inSight.x &&
      x < inSight.x + inSight.width &&
      y + 1 > inSight.y &&
      y < inSight.y + inSight.height,
  );
  if (pixels.length === 0) return;
  const hasSigns = pixels.length <= (camera.scale < LEAST_SIGN ? MOST_CROWDED_SIGNS : MOST_SIGNS);
  for (let first = 0, end = 1; first < pixels.length; first = end++) {
    const { x, y } = pixels[first];
    while (pixels[end]?.y === y && pixels[end].x === x + end - first) end++;
    sketch.area({ x, y, width: end - first, height: 1 });
  }
  // In a crowd, what is missing is pale and what is extra solid.
  if (!hasSigns) return void graphics.fill({ color, alpha: kind === 'missing' ? 0.45 : 1 });
  graphics.fill(themeValue(`${COLOURS[kind]}-soft`));

  const arm = 0.36 * Math.max(LEAST_SIGN, camera.scale);
  for (const pixel of pixels) {
    const { x, y } = sketch.toScreen({ x: pixel.x + 0.5, y: pixel.y + 0.5 });
    if (kind === 'missing') graphics.circle(x, y, arm);
    else if (kind === 'shade') graphics.rect(x - arm, y - arm, 2 * arm, 2 * arm);
    else
      graphics
        .moveTo(x - arm, y - arm)
        .lineTo(x + arm, y + arm)
        .moveTo(x + arm, y - arm)
        .lineTo(x - arm, y + arm);
  }
  graphics.stroke({ color, width: clamp(camera.scale / 7, 1.25, 3) });
}
