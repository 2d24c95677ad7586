// The functions that an expression may call.
import { Refusal } from '../base/refusal';
import { hex, MEMORY_BYTES, wordIndexOf } from '../beta/architecture';
import type { CallWatch } from './call-watch';
import { StepFailed } from './mismatch';
import type { Mismatch } from './mismatch';
import { knownDelays } from './pipelines';
import type { Scope } from './scope';
import { checkLength, textList } from './values';
import type { List, Value } from './values';

/** `usage` names the arguments: LIST takes a list, and any other a word. One in brackets may be left out. */
type Definition = [usage: string, apply: (scope: Scope, ...args: never[]) => Value];

// prettier-ignore
export const FUNCTIONS: Definition[] = [
  ['random(LOW, HIGH)', random],
  ['pick(LIST)', (scope, list: List) => filled(list)[scope.draw(0, list.items.length - 1)]],
  ['shuffled(LIST)', shuffled],
  ['log2(VALUE)', (_, value: number) => (value > 0 ? 31 - Math.clz32(value) : 0)],
  ['abs(VALUE)', (_, value: number) => Math.abs(value) | 0],

  ['words(ADDRESS, COUNT)', readWords],
  ['bytes(ADDRESS, COUNT)', readBytes],
  ['walk(FIRST, OFFSET, [END])', walk],
  ['field(LIST, OFFSET)', field],
  ['output()', ({ machine }) => textList(machine.terminal.output)],

  ['range(FIRST, LAST)', (_, first: number, last: number) => ({ items: range(last - first + 1, (index) => first + index) })],
  ['length(LIST)', (_, { items }: List) => items.length],
  ['sum(LIST)', (_, { items }: List) => items.reduce((sum, item) => (sum + item) | 0, 0)],
  ['least(LIST)', (_, list: List) => filled(list).reduce((a, b) => Math.min(a, b))],
  ['greatest(LIST)', (_, list: List) => filled(list).reduce((a, b) => Math.max(a, b))],
  ['count(LIST, VALUE)', (_, { items }: List, value: number) => items.filter((item) => item === value).length],
  ['index(LIST, VALUE)', (_, { items }: List, value: number) => items.indexOf(value)],
  ['slice(LIST, FIRST, COUNT)', (_, { items, isText }: List, first: number, count: number) => ({ items: items.slice(Math.max(0, first), Math.max(0, first + count)), isText })],
  ['sorted(LIST)', (_, { items }: List) => ({ items: Array.from(Int32Array.from(items).sort()) })],
  ['reversed(LIST)', (_, { items, isText }: List) => ({ items: [...items].reverse(), isText })],

  ['instructions()', ({ instructions }) => instructions],
  ['stalls()', ({ delays }) => knownDelays(delays).stalls],
  ['annulled()', ({ delays }) => knownDelays(delays).annulled],
  ['cycles()', ({ instructions, delays }) => instructions + knownDelays(delays).stalls + knownDelays(delays).annulled],
  ['depth()', (scope) => watchOf(scope).depth],
  ['calls(LABEL)', (scope, byteAddress: number) => watchOf(scope).arrivalsAt(wordIndexOf(byteAddress))],
];

export function drawsNumbers(code: string): boolean {
  return /\b(random|pick|shuffled) ?\(/.test(code);
}

function range(length: number, itemAt: (index: number) => number): number[] {
  const items = new Array<number>(checkLength(Math.max(0, length)));
  for (let index = 0; index < items.length; index++) items[index] = itemAt(index);
  return items;
}

function filled({ items }: List): number[] {
  if (items.length === 0) throw new Refusal('The list is empty. Test its length first.');
  return items;
}

function watchOf({ callWatch }: Scope): CallWatch {
  if (!callWatch) throw new Refusal('No call has been watched yet. Put this after a "call" or a "run".');
  return callWatch;
}

function random({ draw }: Scope, low: number, high: number): number {
  if (low > high)
    throw new Refusal(`random(${low}, ${high}) has nothing to choose from. Put the lower end first.`);
  return draw(low, high);
}

function shuffled({ draw }: Scope, list: List): List {
  const items = [...list.items];
  for (let index = 0; index < items.length - 1; index++) {
    const other = index + draw(0, items.length - 1 - index);
    [items[index], items[other]] = [items[other], items[index]];
  }
  return { items };
}

const isWordAddress = (byteAddress: number): boolean =>
  byteAddress >= 0 && byteAddress < MEMORY_BYTES && byteAddress % 4 === 0;

function checkStretch(byteAddress: number, count: number, itemBytes: number): void {
  const isInside = byteAddress >= 0 && byteAddress + itemBytes * count <= MEMORY_BYTES;
  if (count === 0 || (count > 0 && isInside && byteAddress % itemBytes === 0)) return;
  const [unit, rule] = itemBytes === 4 ? ['words', 'start at a multiple of 4, and '] : ['bytes', ''];
  throw new Refusal(
    `There are no ${count} ${unit} at ${hex(byteAddress, 1)}: they must ${rule}lie inside memory.`,
  );
}

export function readWords({ machine: { memory } }: Scope, byteAddress: number, count: number): List {
  checkStretch(byteAddress, count, 4);
  const first = byteAddress >> 2;
  return {
    items: range(count, (index) => memory[first + index]),
    addressOf: (index) => byteAddress + 4 * index,
  };
}

function readBytes({ machine: { bytes } }: Scope, byteAddress: number, count: number): List {
  checkStretch(byteAddress, count, 1);
  return { items: range(count, (index) => bytes[byteAddress + index]) };
}

/** The addresses of a linked list's records. */
function walk(scope: Scope, first: number, offset: number, end = 0): List {
  const { records, broken } = followLinks(scope, first, offset, end);
  if (broken) throw new StepFailed(broken);
  return { items: records };
}

/** As far as they can be followed. `lastLink` is `end`, unless the list is broken. */
export function followLinks(
  { machine: { memory } }: Scope,
  first: number,
  offset: number,
  end: number,
): { records: number[]; lastLink: number; broken?: Mismatch } {
  const seen = new Set<number>();
  let link = first;
  for (; link !== end && !seen.has(link) && isWordAddress(link + offset); link = memory[(link + offset) >> 2])
    seen.add(link);
  const records = [...seen];
  if (link === end) return { records, lastLink: link };
  const last = records.at(-1);
  const source = last === undefined ? 'The list starts at' : `The record at ${hex(last, 1)} links to`;
  const fault = seen.has(link)
    ? 'which is earlier in the list: it never ends'
    : 'which is no address of a word';
  const broken: Mismatch = {
    code: 'broken-list',
    message: `${source} ${hex(link, 1)}, ${fault}.`,
    wrong: last === undefined ? [] : [{ kind: 'word', byteAddress: last + offset }],
  };
  return { records, lastLink: link, broken };
}

function field({ machine: { memory } }: Scope, { items }: List, offset: number): List {
  const addressOf = (index: number): number => items[index] + offset;
  return { items: items.map((_, index) => memory[wordIndexOf(addressOf(index))]), addressOf };
}
