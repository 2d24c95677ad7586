// What the figures that show whole words have in common.
import { hex, MEMORY_BYTES } from '../../../../src-main/beta/architecture';
import { counted } from '../../../../src-main/base/counted';
import { hexAddress } from '../../../pane-kit/number-format';
import type { AreasOf } from '../../../pane-kit/pictures/marks';
import type { Sketch } from '../../../ui/pixi/sketch';
import { themeValue } from '../../../ui/pixi/theme';
import type { ListEnd } from '../structures/linked-list';
import type { FigureInput, LegendEntry } from './figure';

/** The width of a character of the code's font, in sizes of type. */
export const CHARACTER_WIDTH = 0.6;

/** A pointer in hexadecimal, anything small in decimal. */
export function wordText(word: number, isPointer = false): string {
  if (!isPointer && Math.abs(word | 0) < 1_000_000) return String(word | 0);
  return word < MEMORY_BYTES ? hexAddress(word) : hex(word);
}

interface WordMarks {
  read?: number;
  written?: number;
  /** The addresses that differ from what a replayed test expects. */
  wrong: number[];
  legend: LegendEntry[];
}

/** The marks of those words that a figure `shows`. */
export function wordMarksOf(
  { frame, wordAt, expected }: FigureInput,
  shows: (byteAddress: number) => boolean,
): WordMarks {
  const read = frame.accesses.reads.findLast(shows);
  const written = frame.accesses.writes.findLast(shows);
  const wrong = [...expected].filter(([at, word]) => shows(at) && wordAt(at) !== word).map(([at]) => at);
  const entry = (look: LegendEntry['look'], text: string, byteAddress?: number): LegendEntry[] =>
    byteAddress === undefined ? [] : [{ look, text, spot: { byteAddress } }];
  const legend = [
    ...entry('wrong', `${counted(wrong.length, 'word')} not as expected`, wrong[0]),
    ...entry('read', 'last read', read),
    ...entry('written', 'last write', written),
  ];
  return { read, written, wrong, legend };
}

/** Underlines the word last read, tints the one last written, and boxes the wrong ones. */
export function drawWordMarks(sketch: Sketch, areasOf: AreasOf, { read, written, wrong }: WordMarks): void {
  const areas = (byteAddress?: number): ReturnType<AreasOf> =>
    byteAddress === undefined ? [] : areasOf({ byteAddress });
  const highlight = themeValue('--highlight');
  for (const area of areas(written))
    sketch.area(area).fill({ color: highlight, alpha: 0.3 }).stroke({ color: highlight, width: 1 });
  for (const area of areas(read))
    sketch.area({ ...area, y: area.y + area.height, height: 0 }, 1.5).fill(themeValue('--syntax-register'));
  for (const area of wrong.flatMap(areas))
    sketch.area(area, 1).stroke({ color: themeValue('--error'), width: 2.5 });
}

/** The names of the registers that hold each address. */
export function registersByValue({ frame, registerNames }: FigureInput): Map<number, string[]> {
  const names = new Map<number, string[]>();
  frame.registers.forEach((value, register) => {
    if (value !== 0) names.set(value, [...(names.get(value) ?? []), registerNames[register]]);
  });
  return names;
}

/** Undefined for a list that ends as it should. */
export function problemAtEnd(name: string, records: number[], end: ListEnd): string | undefined {
  if (end.kind === 'cycle') return `The ${name} loops back to ${hexAddress(records[end.index])}.`;
  if (end.kind === 'wild') return `The ${name} leads to ${wordText(end.pointer, true)}, which ${end.reason}.`;
  return undefined;
}
