import { clamp } from '@vueuse/core';
import { MEMORY_BYTES } from '../../../../src-main/beta/architecture';
import type { DeclarationOf } from '../../../../src-main/data-views/declaration';
import { counted } from '../../../../src-main/base/counted';
import { hexAddress } from '../../../pane-kit/number-format';
import { monospace, type Sketch } from '../../../ui/pixi/sketch';
import { themeValue } from '../../../ui/pixi/theme';
import { whyNoRoom } from '../structures/memory';
import { currentSlice, type Slice } from '../structures/slice';
import type { Easing } from './easing';
import type { FigureInput, FigureOrReason } from './figure';
import { CHARACTER_WIDTH, wordMarksOf } from './words';

/** In sizes of type. */
const WIDEST_BAR = 4.5;
/** In pixels. Narrower words share a bar, which reaches as far as any of them. */
const NARROWEST_BAR = 2;

interface Chart {
  values: Int32Array;
  /** The expected value of each wrong word, by index. */
  wanted: Map<number, number>;
  read?: number;
  written?: number;
  slice?: Slice;
  /** The figure's units to a word. */
  pitch: number;
  fontSize: number;
}

export function arrayFigure(view: DeclarationOf<'array'>, input: FigureInput): FigureOrReason {
  const { valueOf, wordAt, room, fontSize, frame, expected } = input;
  const [byteAddress, declaredLength] = [valueOf(view.at), valueOf(view.length) | 0];
  if (declaredLength <= 0)
    return declaredLength === 0 ? 'The array is empty.' : `Its length is ${declaredLength}.`;
  const reason = whyNoRoom(byteAddress, 1);
  if (reason) return `Its address, ${hexAddress(byteAddress)}, ${reason}.`;
  const length = Math.min(declaredLength, (MEMORY_BYTES - byteAddress) / 4);

  const indexOf = (address: number): number => (address - byteAddress) / 4;
  const shows = (address: number): boolean => indexOf(address) >= 0 && indexOf(address) < length;
  const spotOf = (index: number): { byteAddress: number } => ({ byteAddress: byteAddress + 4 * index });
  const values = new Int32Array(length).map((_, index) => wordAt(byteAddress + 4 * index));
  const { read, written, wrong, legend } = wordMarksOf(input, shows);
  const slice = currentSlice(frame.stack.frames, view.slice, { byteAddress, length });
  const pitch = Math.min(room.width / length, WIDEST_BAR * fontSize);
  const chart: Chart = {
    values,
    wanted: new Map(wrong.map((address) => [indexOf(address), (expected.get(address) ?? 0) | 0])),
    read: read === undefined ? read : indexOf(read),
    written: written === undefined ? written : indexOf(written),
    slice,
    pitch,
    fontSize,
  };

  return {
    // With no height to speak of, it zooms across only: the bars always fill the pane's height.
    size: { width: pitch * length, height: Number.EPSILON },
    maxScale: (WIDEST_BAR * fontSize) / pitch,
    summary: `${counted(length, 'word')} at ${hexAddress(byteAddress)}`,
    problem:
      length < declaredLength ? `Its length, ${declaredLength}, reaches past the end of memory.` : undefined,
    legend: slice ? [{ look: 'slice', text: sliceText(slice) }, ...legend] : legend,
    draw: (sketch, easing) => drawChart(sketch, easing, chart),
    spotAt: ({ x }) => (x >= 0 && x < pitch * length ? spotOf(Math.floor(x / pitch)) : undefined),
    areasOf: (spot) =>
      shows(spot.byteAddress)
        ? [{ x: indexOf(spot.byteAddress) * pitch, y: -room.height, width: pitch, height: 2 * room.height }]
        : [],
    beside: (spot, arrow) =>
      spotOf(spot ? clamp(indexOf(spot.byteAddress) + arrow.x + 10 * arrow.y, 0, length - 1) : 0),
    describe({ byteAddress: address }) {
      const wanted = chart.wanted.get(indexOf(address));
      return `[${indexOf(address)}] = ${wordAt(address) | 0}${wanted === undefined ? '' : `, expected ${wanted}`} · ${hexAddress(address)}`;
    },
  };
}

function sliceText({ procedure, first, end }: Slice): string {
  return `${procedure}: ${first === end ? 'nothing' : `${first} to ${end - 1}`}`;
}

function drawChart(sketch: Sketch, easing: Easing, chart: Chart): void {
  const { graphics, labels, camera, viewport, inSight } = sketch;
  const { values, wanted, read, written, slice, pitch, fontSize } = chart;
  const step = pitch * camera.scale;
  const xOf = (index: number): number => camera.x + index * step;
  const first = Math.max(0, Math.floor(inSight.x / pitch));
  const end = Math.min(values.length, Math.ceil((inSight.x + inSight.width) / pitch));

  const [least, most] = rangeOf([0, ...rangeOf(values), ...wanted.values()]);
  const hasValueLabels =
    step >= (Math.max(String(least).length, String(most).length) + 0.4) * CHARACTER_WIDTH * fontSize;
  const labelRoom = hasValueLabels ? 1.5 * fontSize : 0;
  const floor = viewport.height - 6 - 2 * fontSize;
  const [top, bottom] = [fontSize + labelRoom, floor - (least < 0 ? labelRoom : 0)];
  const yOf = (value: number): number => bottom - ((value - least) / (most - least || 1)) * (bottom - top);
  const zero = Math.round(easing.of('zero', yOf(0)));

  if (slice) {
    const [left, right] = [easing.of('slice first', slice.first), easing.of('slice end', slice.end)].map(xOf);
    graphics.roundRect(left, 4, Math.max(2, right - left), floor - 1, 4).fill(themeValue('--accent-soft'));
    graphics.rect(left, 4, Math.max(2, right - left), 2).fill(themeValue('--accent'));
  }

  const wordsPerBar = Math.ceil(NARROWEST_BAR / step);
  const gap = step >= 4 ? Math.min(step / 6, 6) : 0;
  const bars = new Map<string, [number, number, number, number][]>();
  const valueStyle = monospace(fontSize, '--text');
  for (let index = first - (first % wordsPerBar); index < end; index += wordsPerBar) {
    const holds = (other = -1): boolean => other >= index && other < index + wordsPerBar;
    const isHeld = !slice || (index + wordsPerBar > slice.first && index < slice.end);
    const token = holds(written)
      ? '--highlight'
      : holds(read)
        ? '--syntax-register'
        : isHeld
          ? '--bar'
          : '--bar-faint';
    const group = values.subarray(index, index + wordsPerBar);
    const ends =
      wordsPerBar === 1 ? [easing.of(`bar ${index}`, yOf(values[index]))] : rangeOf(group).map(yOf);
    const [high, low] = [Math.min(zero - 1, ...ends), Math.max(zero + 1, ...ends)];
    const [left, right] = [xOf(index) + gap / 2, xOf(index + group.length) - gap / 2].map(Math.round);
    if (!bars.has(token)) bars.set(token, []);
    bars.get(token)?.push([left, high, right - left, low - high]);
    if (hasValueLabels)
      labels.add(
        String(values[index]),
        xOf(index + 0.5),
        values[index] < 0 ? low + 0.8 * fontSize : high - 0.7 * fontSize,
        valueStyle,
      );
  }
  for (const [token, rectangles] of bars) {
    for (const rectangle of rectangles) graphics.rect(...rectangle);
    graphics.fill(themeValue(token));
  }
  graphics.rect(xOf(first), zero, xOf(end) - xOf(first), 1).fill(themeValue('--border-strong'));

  // The bar that the test expects, in outline.
  const wrong = [...wanted].filter(([index]) => index >= first && index < end && index % wordsPerBar === 0);
  for (const [index, value] of wrong)
    graphics.rect(
      xOf(index) + gap / 2,
      Math.min(zero, yOf(value)),
      Math.max(1, step - gap),
      Math.max(1, Math.abs(zero - yOf(value))),
    );
  if (wrong.length > 0) graphics.stroke({ color: themeValue('--error'), width: step >= 8 ? 2 : 1 });

  // Under the bars: a line for the last read, and a triangle for the last write.
  const size = 0.45 * fontSize;
  if (read !== undefined) {
    const width = Math.max(2 * size, step - gap);
    graphics
      .rect(xOf(easing.of('read', read) + 0.5) - width / 2, floor + 3, width, 3)
      .fill(themeValue('--syntax-register'));
  }
  if (written !== undefined) {
    const x = xOf(easing.of('written', written) + 0.5);
    graphics
      .poly([x, floor + 6, x + size, floor + 6 + 1.3 * size, x - size, floor + 6 + 1.3 * size])
      .fill(themeValue('--highlight'));
  }

  const indexRoom = (String(values.length).length + 1.5) * CHARACTER_WIDTH * fontSize;
  const every = roundUp(indexRoom / step);
  const indexStyle = monospace(0.9 * fontSize, '--text-muted');
  for (let index = Math.ceil(first / every) * every; index < end; index += every)
    labels.add(String(index), xOf(index + 0.5), floor + 6 + 1.4 * fontSize, indexStyle);
}

function rangeOf(values: ArrayLike<number>): [least: number, most: number] {
  let least = values[0];
  let most = least;
  for (let index = 1; index < values.length; index++) {
    least = Math.min(least, values[index]);
    most = Math.max(most, values[index]);
  }
  return [least, most];
}

/** The first of 1, 2, 5, 10, 20… that is at least `count`. */
function roundUp(count: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(count)));
  return power * ([1, 2, 5].find((factor) => factor * power >= count) ?? 10);
}
