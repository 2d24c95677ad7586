import { wordIndexOf } from '../beta/architecture';
import type { Place } from '../beta/diagnostic';
import type { Machine } from '../beta/machine/machine';
import { placeOfWord } from '../beta/program';
import { Refusal } from '../base/refusal';
import type { Display } from './actions';
import { addressOfLabel, cellOf, doorOf, registerOf, wordAddressOf } from './values';

const MOST_IN_A_RANGE = 1024;

/** What one step draws attention to. Nothing carries over from the step before. */
export interface Staging {
  pane?: string;
  /** These panes share the room, and all others are hidden. */
  enlarged?: string[];
  cells: number[];
  /** Byte addresses. */
  words: number[];
  registers: number[];
  /** Whether the memory view closes in on those cells and words. */
  zoom?: boolean;
  line?: Place;
  door?: [number, number];
  path?: [number, number];
  tool?: 'door' | 'path';
}

export function emptyStaging(): Staging {
  return { cells: [], words: [], registers: [] };
}

export function addToStaging(staging: Staging, display: Display, machine: Machine): Staging {
  const cell = (text: string): number => cellOf(text, machine);
  const word = (text: string): number => wordAddressOf(text, machine);
  switch (display.kind) {
    case 'pane':
      return { ...staging, pane: display.pane };
    case 'enlarge':
      return { ...staging, enlarged: display.panes };
    case 'zoom':
      return { ...staging, zoom: true };
    case 'tool':
      return { ...staging, tool: display.tool };
    case 'cells':
      return { ...staging, cells: [...staging.cells, ...expand(display.items, cell, 1)] };
    case 'words':
      return { ...staging, words: [...staging.words, ...expand(display.items, word, 4)] };
    case 'registers':
      return { ...staging, registers: [...staging.registers, ...expand(display.items, registerOf, 1)] };
    case 'door':
      return { ...staging, door: doorOf(display.cells, machine).cells };
    case 'path':
      return { ...staging, path: [cell(display.cells[0]), cell(display.cells[1])] };
    case 'line':
      return { ...staging, line: lineAt(display.label, machine) };
  }
}

/** Each item is one value, or `FIRST to LAST`. */
function expand(items: string[], read: (text: string) => number, stride: number): number[] {
  return items.flatMap((item) => {
    const [first, last = first, ...extra] = item.split(' to ').map(read);
    const length = (last - first) / stride + 1;
    if (extra.length > 0 || length < 1 || length > MOST_IN_A_RANGE)
      throw new Refusal(`"${item}" must go upward, over at most ${MOST_IN_A_RANGE} items.`);
    return Array.from({ length }, (_, index) => first + stride * index);
  });
}

function lineAt(label: string, { program, pc }: Machine): Place {
  const place = placeOfWord(program, wordIndexOf(label === 'PC' ? pc : addressOfLabel(label, program)));
  if (!place) throw new Refusal(`No line of the source puts anything at ${label}.`);
  return place;
}
