// The lines of a `lab` block. Values stay as the text of expressions until there is a machine to ask.
import { Refusal } from '../base/refusal';
import { countOf, listOf, readLine } from './grammar';
import type { Form } from './grammar';

export const PANE_IDS = [
  ...['source', 'problems', 'check', 'console', 'memory-view', 'visited', 'mask', 'registers', 'stack'],
  ...['disassembly', 'words', 'watch', 'datapath', 'cache', 'reference'],
];

const MOST_TIMES = 1000;
const MOST_SECONDS = 600;
const DEFAULT_SECONDS = 5;

/** Before the first step. Without `solution`, the maze runs the model solution. */
export type Setting =
  { kind: 'program'; file: string } | { kind: 'maze'; solution?: string } | { kind: 'seed'; seed: number };

export type MachineEvent =
  | { kind: 'start' | 'end' | 'door' | 'line' | 'return' }
  | { kind: 'label'; label: string; condition?: string }
  | { kind: 'depth'; depth: number }
  | { kind: 'write'; target: string };

/** `seconds` makes a forward move one that the audience watches. */
export interface Travel {
  kind: 'run' | 'back';
  event: MachineEvent;
  times: number;
  seconds?: number;
}

export type Edit =
  | { kind: 'set'; target: string; value: string }
  | { kind: 'open' | 'close'; cells: [string, string] }
  | { kind: 'type'; text: string };

export type Display =
  | { kind: 'pane'; pane: string }
  | { kind: 'enlarge'; panes: string[] }
  | { kind: 'cells' | 'words' | 'registers'; items: string[] }
  | { kind: 'door' | 'path'; cells: [string, string] }
  | { kind: 'line'; label: string }
  | { kind: 'zoom' }
  | { kind: 'tool'; tool: 'door' | 'path' };

export type Action =
  Travel | Edit | { kind: 'restart' } | { kind: 'check'; claim: string } | { kind: 'show'; display: Display };

// prettier-ignore
const SETTINGS: Form<Setting>[] = [
  ['program maze', /^program maze$/, () => ({ kind: 'maze' })],
  ['program maze with FILE', /^program maze with "?(.+?)"?$/, (solution) => ({ kind: 'maze', solution })],
  ['program FILE', /^program "?(.+?)"?$/, (file) => ({ kind: 'program', file })],
  ['seed NUMBER', /^seed (-?\d{1,9})$/, (seed) => ({ kind: 'seed', seed: Number(seed) })],
];

// prettier-ignore
const EVENTS: Form<MachineEvent>[] = [
  ['the start', /^the start$/, () => ({ kind: 'start' })],
  ['the end', /^the end$/, () => ({ kind: 'end' })],
  ['the return', /^the return$/, () => ({ kind: 'return' })],
  ['a door', /^a door$/, () => ({ kind: 'door' })],
  ['a new line', /^a new line$/, () => ({ kind: 'line' })],
  ['a write of TARGET', /^a write of (.+)$/, (target) => ({ kind: 'write', target })],
  ['depth NUMBER', /^depth (\d+)$/, (depth) => ({ kind: 'depth', depth: Number(depth) })],
  ['LABEL', /^([a-z_$.][\w$.]*)$/i, (label) => ({ kind: 'label', label })],
  ['LABEL when CONDITION', /^([\w$.]+) when (.+)$/, (label, condition) => ({ kind: 'label', label, condition })],
];

// prettier-ignore
const ACTIONS: Form<Action>[] = [
  ['run to EVENT', /^run to (.+)$/, (event) => travel('run', event)],
  ['play to EVENT in NUMBER seconds', /^play to (.+?)(?: in (.+))?$/, play],
  ['back to EVENT', /^back to (.+)$/, (event) => travel('back', event)],
  ['restart', /^restart$/, () => ({ kind: 'restart' })],
  ['set TARGET = VALUE', /^set ([^=]+?) ?= ?(.+)$/, (target, value) => ({ kind: 'set', target, value })],
  ['open door CELL, CELL', /^open door ([^,]+),([^,]+)$/, (a, b) => ({ kind: 'open', cells: [a, b] })],
  ['close door CELL, CELL', /^close door ([^,]+),([^,]+)$/, (a, b) => ({ kind: 'close', cells: [a, b] })],
  ['type "TEXT"', /^type ["“](.+)["”]$/, (text) => ({ kind: 'type', text: text.replaceAll('\\n', '\n') })],
  ['check CLAIM', /^check (.+)$/, (claim) => ({ kind: 'check', claim })],
  ['spotlight pane PANE', /^spotlight pane (.+)$/, (pane) => show({ kind: 'pane', pane: knownPane(pane) })],
  ['spotlight cells LIST', /^spotlight cells? (.+)$/, (list) => show({ kind: 'cells', items: itemsOf(list) })],
  ['spotlight words LIST', /^spotlight words? (.+)$/, (list) => show({ kind: 'words', items: itemsOf(list) })],
  ['spotlight registers LIST', /^spotlight registers? (.+)$/, (list) => show({ kind: 'registers', items: itemsOf(list) })],
  ['spotlight line LABEL', /^spotlight line (.+)$/, (label) => show({ kind: 'line', label })],
  ['spotlight door CELL, CELL', /^spotlight door ([^,]+),([^,]+)$/, (a, b) => show({ kind: 'door', cells: [a, b] })],
  ['spotlight path CELL, CELL', /^spotlight path ([^,]+),([^,]+)$/, (a, b) => show({ kind: 'path', cells: [a, b] })],
  ['enlarge PANES', /^enlarge (.+)$/, (list) => show({ kind: 'enlarge', panes: itemsOf(list).map(knownPane) })],
  ['zoom', /^zoom$/, () => show({ kind: 'zoom' })],
  ['tool door', /^tool door$/, () => show({ kind: 'tool', tool: 'door' })],
  ['tool path', /^tool path$/, () => show({ kind: 'tool', tool: 'path' })],
];

export function isAction(text: string): boolean {
  return ACTIONS.some(([, pattern]) => pattern.test(text));
}

export function readSetting(text: string): Setting {
  if (isAction(text))
    throw new Refusal('An action belongs in a step. Start one above it, with a "## " heading.');
  return readLine(text, SETTINGS, 'a setting');
}

export function readAction(text: string): Action {
  if (SETTINGS.some(([, pattern]) => pattern.test(text)))
    throw new Refusal('The program and the seed are set once, in a lab block before the first step.');
  return readLine(text, ACTIONS, 'an action');
}

function travel(kind: Travel['kind'], text: string): Travel {
  const [, named = text, times = '1'] = /^(.+?),? (\d+) times?$/.exec(text) ?? [];
  const event = readLine(named, EVENTS, 'an event');
  if (kind === 'run' && event.kind === 'start') throw new Refusal('Write "back to the start" or "restart".');
  if (kind === 'back' && (event.kind === 'end' || event.kind === 'return'))
    throw new Refusal(`Only a run forward can reach ${named}.`);
  return { kind, event, times: countOf(times, MOST_TIMES, 'The number of times') };
}

function play(event: string, duration: string = `${DEFAULT_SECONDS} seconds`): Travel {
  const [, seconds] = /^(\d+) seconds?$/.exec(duration) ?? [];
  if (!seconds) throw new Refusal('End with the time in whole seconds, as in "in 3 seconds".');
  return { ...travel('run', event), seconds: countOf(seconds, MOST_SECONDS, 'The number of seconds') };
}

function show(display: Display): Action {
  return { kind: 'show', display };
}

function itemsOf(list: string): string[] {
  return list.split(',').map((item) => item.trim());
}

function knownPane(pane: string): string {
  if (!PANE_IDS.includes(pane)) throw new Refusal(`There is no pane "${pane}". Write ${listOf(PANE_IDS)}.`);
  return pane;
}
