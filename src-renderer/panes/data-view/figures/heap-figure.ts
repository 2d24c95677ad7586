import { clamp } from '@vueuse/core';
import { MEMORY_BYTES } from '../../../../src-main/beta/architecture';
import type { DeclarationOf } from '../../../../src-main/data-views/declaration';
import { counted } from '../../../../src-main/base/counted';
import { hexAddress } from '../../../pane-kit/number-format';
import { monospace, type Sketch } from '../../../ui/pixi/sketch';
import { themeValue } from '../../../ui/pixi/theme';
import { walkHeap, type HeapBlock } from '../structures/heap';
import { walkList } from '../structures/linked-list';
import { whyNoRoom } from '../structures/memory';
import type { Easing } from './easing';
import type { FigureInput, FigureOrReason, LegendEntry } from './figure';
import { MemoryLines } from './memory-lines';
import {
  CHARACTER_WIDTH,
  drawWordMarks,
  problemAtEnd,
  registersByValue,
  wordMarksOf,
  wordText,
} from './words';

/** With more blocks in sight than this, they are too small for outlines, and those of a kind are drawn as one. */
const MOST_OUTLINED = 200;

export function heapFigure(view: DeclarationOf<'heap'>, input: FigureInput): FigureOrReason {
  const { valueOf, wordAt, room, fontSize, expected } = input;
  const { fields } = view;
  const [start, end, nullPointer] = [view.at, view.end, view.null].map(valueOf);
  // Address 0 holds the program, and is what a register holds before it is set.
  if (start === 0) return `The heap is not set up yet: ${view.at} is 0.`;
  if (start === end) return 'The heap has no blocks yet.';
  const reason = whyNoRoom(start, 1) ?? (start > end ? `lies above its end, ${hexAddress(end)}` : undefined);
  if (reason) return `Its start, ${hexAddress(start)}, ${reason}.`;
  if (end > MEMORY_BYTES || end % 4 !== 0) return `Its end, ${hexAddress(end)}, ${whyNoRoom(end, 0)}.`;

  let firstWritten = start;
  while (firstWritten < end && wordAt(firstWritten) === 0) firstWritten += 4;
  if (firstWritten === end) return 'The heap is not set up yet: it holds only zeros.';

  const { blocks, brokenAt } = walkHeap(wordAt, start, end, view);
  const freeList =
    view.free === undefined ? undefined : walkList(wordAt, valueOf(view.free), fields, nullPointer);
  const freeAddresses = new Set(freeList?.records);
  const isFree = (block: HeapBlock): boolean => freeAddresses.has(block.byteAddress);
  const headerBytes = 4 * fields.length;
  const wordsIn = (block: HeapBlock): number => (block.end - block.byteAddress - headerBytes) / 4;
  const shows = (byteAddress: number): boolean => byteAddress >= start && byteAddress < end;
  const marks = wordMarksOf(input, shows);
  const lines = new MemoryLines(start, end, room, fontSize);
  const areasOf = ({ byteAddress }: { byteAddress: number }): ReturnType<MemoryLines['areasOf']> =>
    shows(byteAddress) ? lines.areasOf(byteAddress, byteAddress + 4) : [];

  function problem(): string | undefined {
    if (brokenAt !== undefined)
      return `The size of the block at ${hexAddress(brokenAt)} does not fit the heap.`;
    const starts = new Set(blocks.map(({ byteAddress }) => byteAddress));
    const stray = freeList?.records.find((record) => !starts.has(record));
    if (stray !== undefined) return `The free list leads to ${hexAddress(stray)}, where no block starts.`;
    return freeList && problemAtEnd('free list', freeList.records, freeList.end);
  }

  function tally(look: 'used' | 'free', text: string): LegendEntry {
    const some = blocks.filter((block) => isFree(block) === (look === 'free'));
    return {
      look,
      text: `${counted(
        some.reduce((sum, block) => sum + wordsIn(block), 0),
        'word',
      )} ${text}`,
    };
  }

  function drawBlock(sketch: Sketch, block: HeapBlock, alpha: number): void {
    const color = themeValue(isFree(block) ? '--success' : '--accent');
    for (const area of lines.areasOf(block.byteAddress, block.end)) {
      sketch.area(area, -1).fill({ color: themeValue(isFree(block) ? '--surface' : '--accent-soft'), alpha });
      sketch.graphics.stroke({ color, width: 1, alpha });
    }
    for (const area of lines.areasOf(block.byteAddress, block.byteAddress + headerBytes))
      sketch.area(area, -1).fill({ color, alpha: 0.28 * alpha });
  }

  function labelBlock(sketch: Sketch, block: HeapBlock, pointers: Map<number, string[]>): void {
    const { scale } = sketch.camera;
    const characters = (width: number): number => (width * scale - 4) / (CHARACTER_WIDTH * fontSize);
    function label(from: number, to: number, token: string, ...texts: string[]): void {
      const [area] = lines.areasOf(from, to).sort((a, b) => b.width - a.width);
      const text = area && texts.find(({ length }) => length <= characters(area.width));
      if (!text) return;
      const { x, y } = sketch.toScreen({ x: area.x + area.width / 2, y: area.y + area.height / 2 });
      sketch.labels.add(text, x, y + 1, monospace(fontSize, token));
    }
    const body = block.byteAddress + headerBytes;
    const size = wordsIn(block);
    if (isFree(block)) label(body, block.end, '--success', `${size} free`, `${size}`);
    else label(body, block.end, '--text', counted(size, 'word'), `${size}`);
    fields.forEach((field, index) => {
      const address = block.byteAddress + 4 * index;
      label(address, address + 4, '--text-muted', field);
    });
    // A program holds a block by its header, or by the word after that.
    for (const address of size > 0 ? [block.byteAddress, body] : [block.byteAddress]) {
      const names = pointers.get(address);
      if (!names) continue;
      const { x, y } = sketch.toScreen(lines.areasOf(address, address + 4)[0]);
      const isHeader = address === block.byteAddress;
      const room = isHeader && pointers.has(body) ? characters(fields.length * lines.wordWidth) : Infinity;
      const text = `↓${names.slice(0, 2).join(' ')}`;
      if (text.length <= room)
        sketch.labels.add(text, x, y - 0.55 * fontSize, monospace(0.9 * fontSize, '--accent', 'left'));
    }
  }

  function draw(sketch: Sketch, easing: Easing): void {
    lines.draw(sketch);
    const [low, high] = lines.addressesIn(sketch.inSight);
    const inSight = blocks.filter((block) => block.end > low && block.byteAddress < high);
    if (inSight.length <= MOST_OUTLINED) {
      const pointers = registersByValue(input);
      for (const block of inSight) {
        drawBlock(sketch, block, easing.of(`${block.byteAddress} ${block.end} ${isFree(block)}`, 1, 0.2));
        labelBlock(sketch, block, pointers);
      }
    } else {
      const pixelBytes = 4 / (lines.wordWidth * sketch.camera.scale);
      const runs: HeapBlock[] = [];
      for (const block of inSight.filter((each) => !isFree(each))) {
        const last = runs.at(-1);
        if (last && block.byteAddress - last.end < pixelBytes) last.end = block.end;
        else runs.push({ ...block });
      }
      for (const area of runs.flatMap((run) => lines.areasOf(run.byteAddress, run.end))) sketch.area(area);
      sketch.graphics.fill({ color: themeValue('--accent'), alpha: 0.45 });
    }
    for (const area of brokenAt === undefined ? [] : lines.areasOf(brokenAt, end)) {
      sketch
        .area(area, -1)
        .fill(themeValue('--error-soft'))
        .stroke({ color: themeValue('--error'), width: 1 });
      const { x, y } = sketch.toScreen({ x: area.x + area.width / 2, y: area.y + area.height / 2 });
      sketch.labels.add('?', x, y + 1, monospace(fontSize, '--error'));
    }
    drawWordMarks(sketch, areasOf, marks);
  }

  function describe({ byteAddress }: { byteAddress: number }): string {
    const block = blocks.find((each) => byteAddress < each.end);
    const index = (byteAddress - (block?.byteAddress ?? brokenAt ?? 0)) / 4;
    const name = fields[index] ?? `word ${index - fields.length}`;
    const textOf = (word: number): string => wordText(word, name === 'next');
    const wanted = marks.wrong.includes(byteAddress)
      ? `, expected ${textOf(expected.get(byteAddress) ?? 0)}`
      : '';
    const owner = block
      ? `${isFree(block) ? 'Free block' : 'Block'} ${hexAddress(block.byteAddress)}`
      : 'Broken block';
    return `${owner}: ${name} = ${textOf(wordAt(byteAddress))}${wanted} · ${hexAddress(byteAddress)}`;
  }

  return {
    size: room,
    maxScale: Math.max(1, (4 * fontSize) / lines.wordWidth),
    summary: counted(blocks.length, 'block'),
    problem: problem(),
    legend: [...marks.legend, ...(freeList ? [tally('used', 'in use'), tally('free', 'free')] : [])],
    draw,
    spotAt(point) {
      const byteAddress = lines.addressAt(point);
      return byteAddress !== undefined && shows(byteAddress) ? { byteAddress } : undefined;
    },
    areasOf,
    beside: (spot, arrow) => ({
      byteAddress: spot
        ? clamp(spot.byteAddress + 4 * (arrow.x + arrow.y * lines.wordsPerLine), start, end - 4)
        : start,
    }),
    describe,
  };
}
