import { clamp } from '@vueuse/core';
import { counted } from '../../../../src-main/base/counted';
import { grouped } from '../../../../src-main/base/grouped';
import type { DeclarationOf } from '../../../../src-main/data-views/declaration';
import { hexAddress } from '../../../pane-kit/number-format';
import type { Spot } from '../../../../src-main/data-views/bitmap';
import type { Point } from '../../../ui/pixi/pan-zoom';
import { monospace, type Area, type Sketch } from '../../../ui/pixi/sketch';
import type { Size } from '../../../ui/pixi/stage';
import { themeValue } from '../../../ui/pixi/theme';
import { walkList } from '../structures/linked-list';
import type { Easing } from './easing';
import type { FigureInput, FigureOrReason, LegendEntry } from './figure';
import {
  CHARACTER_WIDTH,
  drawWordMarks,
  problemAtEnd,
  registersByValue,
  wordMarksOf,
  wordText,
} from './words';

/** In the figure's units, in which type is 1 high. A record is its address above a box, which has a line for each field. */
const LINE = 1.55;
const GAP = { x: 2.4, y: 1.1 };
const VALUE_CHARACTERS = 10;
/** How far type shrinks to fit more records on a page, and how far it grows with few. */
const TYPE = { least: 0.82, most: 1.25 };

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

/** A list that is too long to read at once shows the page with the focused word, or else with the last access. */
export function listFigure(view: DeclarationOf<'list'>, input: FigureInput): FigureOrReason {
  const { valueOf, wordAt, room, fontSize, expected, focusedAddress } = input;
  const { fields } = view;
  const nullPointer = valueOf(view.null);
  const { records, end } = walkList(wordAt, valueOf(view.at), fields, nullPointer);
  const problem = problemAtEnd('list', records, end);
  if (records.length === 0) return problem ?? 'The list is empty.';

  const indexes = new Map(records.map((record, index) => [record, index]));
  function placeOf(byteAddress = -1): { index: number; field: number } | undefined {
    const field = fields.findIndex((_, field) => indexes.has(byteAddress - 4 * field));
    return field < 0 ? undefined : { index: indexes.get(byteAddress - 4 * field) ?? 0, field };
  }
  const marks = wordMarksOf(input, (byteAddress) => placeOf(byteAddress) !== undefined);

  const nameCharacters = Math.max(...fields.map(({ length }) => length));
  const box = {
    width: (nameCharacters + VALUE_CHARACTERS + 2) * CHARACTER_WIDTH,
    height: fields.length * LINE,
  };
  const tile = { width: box.width + GAP.x, height: LINE + box.height + GAP.y };
  const fitting = (side: keyof Size): number =>
    Math.max(1, Math.floor(room[side] / (tile[side] * TYPE.least * fontSize)));
  const pageSize = Math.min(records.length, fitting('width') * fitting('height'));
  const anchors = [
    focusedAddress,
    problem ? records.at(-1) : undefined,
    marks.wrong[0],
    marks.read,
    marks.written,
  ];
  const anchor = anchors.flatMap((byteAddress) => placeOf(byteAddress)?.index ?? []).at(0) ?? 0;
  const first = anchor - (anchor % pageSize);
  const page = records.slice(first, first + pageSize);
  const after = first + page.length;
  const columns = bestColumns(pageSize, tile, room, TYPE.most * fontSize);

  // Half a gap on the left, for the arrows that come round from the row above.
  const cornerOf = (place: number): Point => ({
    x: (place % columns) * tile.width + GAP.x / 2,
    y: Math.floor(place / columns) * tile.height + LINE,
  });
  /** Where the page's records were last drawn, which is on their way to their places. */
  let corners = page.map((_, place) => cornerOf(place));
  const nextLine = (fields.indexOf('next') + 0.5) * LINE;

  function areasOf({ byteAddress }: Spot): Area[] {
    const place = placeOf(byteAddress);
    const corner = place && corners[place.index - first];
    return corner ? [{ x: corner.x, y: corner.y + place.field * LINE, width: box.width, height: LINE }] : [];
  }
  const textOf = (word: number, field: string): string =>
    field === 'next' && word === nullPointer ? 'null' : wordText(word, field === 'next');

  /** Between two places on the page. One that is not to the next in its row goes round by the lane below. */
  function drawArrow(sketch: Sketch, from: number, to: number): void {
    const start = { x: corners[from].x + box.width, y: corners[from].y + nextLine };
    const tip = { x: corners[to].x, y: corners[to].y + LINE / 2 };
    const isBackward = to <= from;
    const lane = corners[from].y + box.height + GAP.y / 2;
    const [out, back] = [start.x + GAP.x * 0.3, tip.x - GAP.x * (isBackward ? 0.3 : 0.4)];
    const bends =
      !isBackward && to % columns !== 0
        ? [{ x: out, y: tip.y }]
        : [
            { x: out, y: lane },
            { x: back, y: lane },
            { x: back, y: tip.y },
          ];
    const line = [start, { x: out, y: start.y }, ...bends, { ...tip, x: tip.x - 0.3 }];
    const head = [tip, { x: tip.x - 0.5, y: tip.y - 0.28 }, { x: tip.x - 0.5, y: tip.y + 0.28 }];
    const onScreen = (points: Point[]): Point[] => points.map((point) => sketch.toScreen(point));
    const color = themeValue(isBackward ? '--error' : '--text-muted');
    sketch.graphics
      .poly(onScreen(line), false)
      .stroke({ color, width: isBackward ? 2 : 1.25, join: 'round' });
    sketch.graphics.poly(onScreen(head)).fill(color);
  }

  function drawLabels(sketch: Sketch): void {
    const { labels } = sketch;
    const { scale } = sketch.camera;
    const pointers = registersByValue(input);
    const muted = monospace(0.92 * scale, '--text-muted', 'left');
    const accent = monospace(0.92 * scale, '--accent', 'right');
    const [plain, error] = ['--text', '--error'].map((token) => monospace(scale, token, 'right'));
    page.forEach((record, place) => {
      const { x, y } = sketch.toScreen(corners[place]);
      const [left, right] = [x + 0.45 * scale, x + (box.width - 0.45) * scale];
      const endsBadly = record === records.at(-1) && end.kind !== 'null';
      labels.add(hexAddress(record), left, y - 0.45 * LINE * scale, muted);
      labels.add(pointers.get(record)?.slice(0, 2).join(' ') ?? '', right, y - 0.45 * LINE * scale, accent);
      fields.forEach((field, line) => {
        const middle = y + (line + 0.55) * LINE * scale;
        labels.add(field, left, middle, muted);
        labels.add(
          textOf(wordAt(record + 4 * line), field),
          right,
          middle,
          endsBadly && field === 'next' ? error : plain,
        );
      });
      const sign = endsBadly
        ? end.kind === 'wild'
          ? '→?'
          : end.index < first && '↺'
        : record !== records.at(-1) && '→…';
      if (sign && place === page.length - 1)
        labels.add(sign, x + (box.width + 1.4) * scale, y + nextLine * scale, endsBadly ? error : plain);
    });
  }

  function draw(sketch: Sketch, easing: Easing): void {
    const { graphics, camera } = sketch;
    corners = page.map((record, place) => {
      const { x, y } = cornerOf(place);
      return { x: easing.of(`x ${record}`, x), y: easing.of(`y ${record}`, y, y - LINE / 2) };
    });
    const [width, height] = [box.width, box.height].map((length) => Math.round(length * camera.scale));
    for (const { x, y } of corners.map((corner) => sketch.toScreen(corner)))
      graphics.roundRect(Math.round(x) + 0.5, Math.round(y) + 0.5, width, height, camera.scale / 3);
    graphics.fill(themeValue('--surface-sunken')).stroke({ color: themeValue('--border-strong'), width: 1 });
    drawWordMarks(sketch, areasOf, marks);
    for (let place = 1; place < page.length; place++) drawArrow(sketch, place - 1, place);
    if (end.kind === 'cycle' && after === records.length && end.index >= first)
      drawArrow(sketch, page.length - 1, end.index - first);
    drawLabels(sketch);
  }

  const turn = (look: 'earlier' | 'later', count: number, index: number): LegendEntry[] =>
    count > 0 ? [{ look, text: `${grouped(count)} ${look}`, spot: { byteAddress: records[index] } }] : [];

  return {
    size: { width: columns * tile.width + GAP.x / 2, height: Math.ceil(pageSize / columns) * tile.height },
    maxScale: TYPE.most * fontSize,
    summary: counted(records.length, 'record'),
    problem,
    legend: [
      ...turn('earlier', first, first - 1),
      ...turn('later', records.length - after, after),
      ...marks.legend,
    ],
    draw,
    spotAt({ x, y }) {
      const place = corners.findIndex(
        (corner) => x >= corner.x && x < corner.x + box.width && y >= corner.y && y < corner.y + box.height,
      );
      return place < 0
        ? undefined
        : { byteAddress: page[place] + 4 * Math.floor((y - corners[place].y) / LINE) };
    },
    areasOf,
    beside(spot, arrow) {
      const place = placeOf(spot?.byteAddress);
      if (!place) return { byteAddress: page[0] };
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
