import { grouped } from '../base/grouped';
import { Refusal } from '../base/refusal';
import { hex } from '../beta/architecture';
import { MOST_ITEMS } from './limits';

/** Words in a row. It never changes: a step that adds to a list makes a new one. */
export interface List {
  items: number[];
  /** Where an item lies, if the list has just been read from memory. */
  addressOf?: (index: number) => number;
  /** The items are characters. */
  isText?: boolean;
}

/** A signed word, or a list of them. */
export type Value = number | List;

const ITEMS_SHOWN = 16;
const CHARACTERS_SHOWN = 160;

export const itemsOf = (value: Value): number[] => (typeof value === 'number' ? [value] : value.items);

export function textList(text: string): List {
  return { items: text.split('').map((character) => character.charCodeAt(0)), isText: true };
}

export function textOf(items: number[]): string {
  return items.map((code) => String.fromCharCode(code)).join('');
}

export function checkLength(length: number): number {
  if (length < 0 || length > MOST_ITEMS)
    throw new Refusal(`A list can't have ${length} items. Keep it from 0 to ${grouped(MOST_ITEMS)}.`);
  return length;
}

/** Small numbers in decimal; larger ones, which are mostly addresses or bits, in hexadecimal. */
export function showWord(word: number): string {
  return Math.abs(word) < 0x8000 || word === 0x7fffffff || word === -0x80000000 ? String(word) : hex(word, 1);
}

/** A long list is cut down to the stretch around one index. */
export function show(value: Value, around = 0, showItem = showWord): string {
  if (typeof value === 'number') return showWord(value);
  const { items, isText } = value;
  if (items.length === 0 && !isText) return 'nothing';
  const shown = isText ? CHARACTERS_SHOWN : ITEMS_SHOWN;
  const start = Math.max(0, Math.min(around - shown / 2, items.length - shown));
  const stretch = items.slice(start, start + shown);
  const middle = isText ? JSON.stringify(textOf(stretch)) : stretch.map(showItem).join(', ');
  return [start > 0 && '…', middle, start + shown < items.length && '…'].filter(Boolean).join(' ');
}
