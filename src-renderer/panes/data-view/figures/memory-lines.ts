import { clamp } from '@vueuse/core';
import { MEMORY_BYTES } from '../../../../src-main/beta/architecture';
import { hexDigits } from '../../../pane-kit/number-format';
import type { Point } from '../../../ui/pixi/pan-zoom';
import { monospace, type Area, type Sketch } from '../../../ui/pixi/sketch';
import type { Size } from '../../../ui/pixi/stage';
import { themeValue } from '../../../ui/pixi/theme';
import { CHARACTER_WIDTH } from './words';

const LEAST_WORDS = 32;
/** In sizes of type. A line has room above it for the names of registers. */
const LINE = { least: 2.9, most: 4.4, above: 1.25 };
const WIDE_WORD = 2.8;

const powerOfTwoAbove = (count: number): number => 2 ** Math.ceil(Math.log2(count));

/** A stretch of memory that wraps into lines, as text does. It has room to grow, so that its words seldom move. */
export class MemoryLines {
  readonly wordsPerLine: number;
  readonly wordWidth: number;
  private readonly firstAddress: number;
  private readonly lineCount: number;
  private readonly lineHeight: number;
  private readonly left: number;
  private readonly above: number;

  constructor(
    start: number,
    end: number,
    room: Size,
    private readonly fontSize: number,
  ) {
    const wordCount = powerOfTwoAbove(Math.max(LEAST_WORDS, (end - start) / 4));
    // A heap in the upper half of memory grows downward, and one in the lower half upward.
    this.firstAddress = clamp(
      start >= MEMORY_BYTES / 2 ? end - 4 * wordCount : start,
      0,
      MEMORY_BYTES - 4 * wordCount,
    );
    this.left = 6 * CHARACTER_WIDTH * fontSize;
    this.above = LINE.above * fontSize;
    const width = Math.max(1, room.width - this.left);
    const mostLines = powerOfTwoAbove(Math.floor(Math.max(1, room.height / (LINE.least * fontSize))) + 1) / 2;
    this.lineCount = clamp(
      powerOfTwoAbove((wordCount * WIDE_WORD * fontSize) / width),
      1,
      Math.min(mostLines, wordCount / 4),
    );
    this.wordsPerLine = wordCount / this.lineCount;
    this.wordWidth = width / this.wordsPerLine;
    this.lineHeight = Math.max(this.above + 4, Math.min(room.height / this.lineCount, LINE.most * fontSize));
  }

  /** The part of each line that the addresses from `from` up to, but without, `to` cover. */
  areasOf(from: number, to: number): Area[] {
    const areas: Area[] = [];
    const end = (to - this.firstAddress) / 4;
    for (let word = (from - this.firstAddress) / 4; word < end;) {
      const column = word % this.wordsPerLine;
      const count = Math.min(end - word, this.wordsPerLine - column);
      areas.push({
        x: this.left + column * this.wordWidth,
        y: Math.floor(word / this.wordsPerLine) * this.lineHeight + this.above,
        width: count * this.wordWidth,
        height: this.lineHeight - this.above,
      });
      word += count;
    }
    return areas;
  }

  addressAt({ x, y }: Point): number | undefined {
    const column = Math.floor((x - this.left) / this.wordWidth);
    if (column < 0 || column >= this.wordsPerLine) return undefined;
    return this.addressOfLine(Math.floor(y / this.lineHeight)) + 4 * column;
  }

  /** The first address of the lines that an area touches, and the one after their last. */
  addressesIn({ x, y, width, height }: Area): [number, number] {
    const columnAt = (at: number): number => clamp((at - this.left) / this.wordWidth, 0, this.wordsPerLine);
    const lineAt = (at: number): number => this.addressOfLine(Math.floor(at / this.lineHeight));
    return [lineAt(y) + 4 * columnAt(x), lineAt(y + height) + 4 * columnAt(x + width)];
  }

  /** The empty lines, each after its address. */
  draw(sketch: Sketch): void {
    const style = monospace(0.9 * this.fontSize, '--text-muted', 'right');
    this.areasOf(this.firstAddress, this.addressOfLine(this.lineCount)).forEach((area, line) => {
      sketch.area(area, -1).fill(themeValue('--surface-sunken'));
      const { x, y } = sketch.toScreen({ x: area.x, y: area.y + area.height / 2 });
      sketch.labels.add(hexDigits(this.addressOfLine(line), 5), x - 5, y + 1, style);
    });
  }

  private addressOfLine(line: number): number {
    return this.firstAddress + 4 * line * this.wordsPerLine;
  }
}
