import { clamp } from '@vueuse/core';
import type { DeclarationOf } from '../../../../src-main/data-views/declaration';
import { counted } from '../../../../src-main/base/counted';
import { hexAddress } from '../../../pane-kit/number-format';
import type { Spot } from '../../../pane-kit/pictures/bitmap';
import type { Point } from '../../../ui/pixi/pan-zoom';
import { monospace, type Area, type Sketch } from '../../../ui/pixi/sketch';
import type { Size } from '../../../ui/pixi/stage';
import { themeValue } from '../../../ui/pixi/theme';
import { walkList } from '../structures/linked-list';
import type { Easing } from './easing';
import type { FigureInput, FigureOrReason } from './figure';
import {
  CHARACTER_WIDTH,
  drawWordMarks,
  problemAtEnd,
  registersByValue,
  wordMarksOf,
  wordText,
} from './words';

const MOST_DRAWN = 256;
/** In the figure's units, in which type is 1 high. A record is its address above a box, which has a line for each field. */
const LINE = 1.55;
const GAP = { x: 2.4, y: 1.1 };
const VALUE_CHARACTERS = 10;
/** In pixels. */
const LEAST_TYPE = 7;

/** The number of columns with which `count` tiles are largest, up to `maxScale`; of equals, the most. */
function bestColumns(count: number, tile: Size, room: Size, maxScale: number): number {
  const scaleOf = (columns: number): number =>
    Math.min(
      maxScale,
      room.width / (columns * tile.width),
      room.height / (Math.ceil(count / columns) * tile.height),
    );
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (scaleOf(columns) >= scaleOf(best)) best = columns;
  return best;
}

export function listFigure(view: DeclarationOf<'list'>, input: FigureInput): FigureOrReason {
  const { valueOf, wordAt, room, fontSize, expected } = input;
  const { fields } = view;
  const nullPointer = valueOf(view.null);
  const { records: all, end } = walkList(wordAt, valueOf(view.at), fields, nullPointer);
  const problem = problemAtEnd('list', all, end);
  if (all.length === 0) return problem ?? `The list is empty: ${view.at} is null.`;
  const records = all.slice(0, MOST_DRAWN);
  const isCut = records.length < all.length;

  const nameCharacters = Math.max(...fields.map(({ length }) => length));
  const box = {
    width: (nameCharacters + VALUE_CHARACTERS + 2) * CHARACTER_WIDTH,
    height: fields.length * LINE,
  };
  const tile = { width: box.width + GAP.x, height: LINE + box.height + GAP.y };
  const columns = bestColumns(records.length, tile, room, fontSize);
  // Half a gap on the left, for the arrows that come round from the row above.
  const cornerOf = (index: number): Point => ({
    x: (index % columns) * tile.width + GAP.x / 2,
    y: Math.floor(index / columns) * tile.height + LINE,
  });
  const size = {
    width: columns * tile.width + GAP.x / 2,
    height: Math.ceil(records.length / columns) * tile.height,
  };

  const placeOf = (byteAddress: number): { index: number; field: number } | undefined => {
    const index = records.findIndex(
      (record) => byteAddress >= record && byteAddress < record + 4 * fields.length,
    );
    return index < 0 ? undefined : { index, field: (byteAddress - records[index]) / 4 };
  };
  /** Where the records were last drawn, which is on their way to their places. */
  let corners = records.map((_, index) => cornerOf(index));
  function areasOf({ byteAddress }: Spot): Area[] {
    const place = placeOf(byteAddress);
    return place
      ? [
          {
            x: corners[place.index].x,
            y: corners[place.index].y + place.field * LINE,
            width: box.width,
            height: LINE,
          },
        ]
      : [];
  }
  const marks = wordMarksOf(input, (byteAddress) => placeOf(byteAddress) !== undefined);
  const textOf = (word: number, field: string): string =>
    field === 'next' && word === nullPointer ? 'null' : wordText(word, field === 'next');

  function drawArrow(sketch: Sketch, from: number, to: number, token: string): void {
    const start = {
      x: corners[from].x + box.width,
      y: corners[from].y + (fields.indexOf('next') + 0.5) * LINE,
    };
    const tip = { x: corners[to].x, y: corners[to].y + LINE / 2 };
    const isNextInRow = to === from + 1 && to % columns !== 0;
    // Any other arrow goes round by the lane below its record.
    const lane = corners[from].y + box.height + GAP.y / 2;
    const [out, back] = [start.x + GAP.x * 0.3, tip.x - GAP.x * (to > from ? 0.4 : 0.3)];
    const bends = isNextInRow
      ? [
          { x: out, y: start.y },
          { x: out, y: tip.y },
        ]
      : [
          { x: out, y: start.y },
          { x: out, y: lane },
          { x: back, y: lane },
          { x: back, y: tip.y },
        ];
    const color = themeValue(token);
    const head = [tip, { x: tip.x - 0.5, y: tip.y - 0.28 }, { x: tip.x - 0.5, y: tip.y + 0.28 }];
    const onScreen = (points: Point[]): Point[] => points.map((point) => sketch.toScreen(point));
    sketch.graphics
      .poly(onScreen([start, ...bends, { ...tip, x: tip.x - 0.3 }]), false)
      .stroke({ color, width: to > from ? 1.25 : 2, join: 'round' });
    sketch.graphics.poly(onScreen(head)).fill(color);
  }

  function draw(sketch: Sketch, easing: Easing): void {
    const { graphics, labels, camera } = sketch;
    const { scale } = camera;
    corners = records.map((record, index) => {
      const { x, y } = cornerOf(index);
      return { x: easing.of(`x ${record}`, x), y: easing.of(`y ${record}`, y, y - LINE) };
    });
    for (const corner of corners) {
      const { x, y } = sketch.toScreen(corner);
      graphics.roundRect(
        Math.round(x) + 0.5,
        Math.round(y) + 0.5,
        Math.round(box.width * scale),
        Math.round(box.height * scale),
        scale / 3,
      );
    }
    graphics.fill(themeValue('--surface-sunken')).stroke({ color: themeValue('--border-strong'), width: 1 });
    drawWordMarks(sketch, areasOf, marks);
    const last = records.length - 1;
    for (let index = 0; index < last; index++) drawArrow(sketch, index, index + 1, '--text-muted');
    if (end.kind === 'cycle' && !isCut) drawArrow(sketch, last, end.index, '--error');
    if (scale < LEAST_TYPE) return;

    const pointers = registersByValue(input);
    const [muted, plain, accent, error] = [
      monospace(0.92 * scale, '--text-muted', 'left'),
      monospace(scale, '--text', 'right'),
      monospace(0.92 * scale, '--accent', 'right'),
      monospace(scale, '--error', 'right'),
    ];
    records.forEach((record, index) => {
      const { x, y } = sketch.toScreen(corners[index]);
      if (x > sketch.viewport.width || y > sketch.viewport.height + LINE * scale) return;
      const [left, right] = [x + 0.45 * scale, x + (box.width - 0.45) * scale];
      labels.add(hexAddress(record), left, y - 0.45 * LINE * scale, muted);
      labels.add(pointers.get(record)?.slice(0, 2).join(' ') ?? '', right, y - 0.45 * LINE * scale, accent);
      fields.forEach((field, line) => {
        const middle = y + (line + 0.55) * LINE * scale;
        const isBad = field === 'next' && index === all.length - 1 && end.kind !== 'null';
        labels.add(field, left, middle, muted);
        labels.add(textOf(wordAt(record + 4 * line), field), right, middle, isBad ? error : plain);
      });
      if (index === last && (isCut || end.kind === 'wild'))
        labels.add(
          isCut ? '…' : '→?',
          x + (box.width + GAP.x * 0.65) * scale,
          y + (fields.indexOf('next') + 0.55) * LINE * scale,
          isCut ? plain : error,
        );
    });
  }

  return {
    size,
    maxScale: 1.25 * fontSize,
    summary: `${counted(all.length, 'record')}${isCut ? `, of which the first ${MOST_DRAWN} are drawn` : ''}`,
    problem,
    legend: marks.legend,
    draw,
    spotAt({ x, y }) {
      const index = corners.findIndex(
        (corner) => x >= corner.x && x < corner.x + box.width && y >= corner.y && y < corner.y + box.height,
      );
      return index < 0
        ? undefined
        : { byteAddress: records[index] + 4 * Math.floor((y - corners[index].y) / LINE) };
    },
    areasOf,
    beside(spot, arrow) {
      const place = spot && placeOf(spot.byteAddress);
      if (!place) return { byteAddress: records[0] };
      const record = records[clamp(place.index + arrow.x, 0, records.length - 1)];
      return { byteAddress: record + 4 * clamp(place.field + arrow.y, 0, fields.length - 1) };
    },
    describe({ byteAddress }) {
      const { index, field } = placeOf(byteAddress) ?? { index: 0, field: 0 };
      const wanted = marks.wrong.includes(byteAddress)
        ? `, expected ${textOf(expected.get(byteAddress) ?? 0, fields[field])}`
        : '';
      return `Record ${index + 1}: ${fields[field]} = ${textOf(wordAt(byteAddress), fields[field])}${wanted} · ${hexAddress(byteAddress)}`;
    },
  };
}
