// The steps that draw the audience's attention.
import { Refusal } from '../base/refusal';
import { wordIndexOf } from '../beta/architecture';
import type { Place } from '../beta/diagnostic';
import type { Machine } from '../beta/machine/machine';
import { placeOfWord } from '../beta/program';
import type { PipelineMode } from '../beta/timing/pipeline';
import { paneIdOfView } from '../data-views/declaration';
import { compileWord } from '../script/expression';
import type { Formula } from '../script/expression';
import { listOf, mapForms } from '../script/grammar';
import type { LineForm } from '../script/grammar';
import type { Perform } from '../script/interpreter';
import { addressOfLabel, registerNamed, wordAddress } from '../script/places';
import { compileRanges } from '../script/targets';
import type { Marks, Vocabulary } from '../script/vocabulary';
import type { Performer } from './performer';

export const PANE_IDS = [
  ...['source', 'problems', 'check', 'statement', 'console', 'memory-view', 'registers', 'stack'],
  ...['disassembly', 'words', 'watch', 'datapath', 'cache', 'pipeline', 'profile', 'reference'],
];

/** What one step draws attention to. Nothing carries over from the step before. */
export interface Staging {
  pane?: string;
  /** These panes share the room, and all others are hidden. */
  enlarged?: string[];
  /** Byte addresses. */
  words: number[];
  registers: number[];
  /** Whether the memory view closes in on what is spotlit. */
  zoom?: boolean;
  line?: Place;
  /** The pipeline that the steps have chosen, in this step or an earlier one. */
  pipeline?: PipelineMode;
  marks: Marks;
}

export function emptyStaging(): Staging {
  return { words: [], registers: [], marks: {} };
}

function show(change: (performer: Performer) => Partial<Staging>): Perform<Performer> {
  return (performer) => void Object.assign(performer.staging, change(performer));
}

export function stagingSteps(vocabulary: Vocabulary): LineForm<Perform<Performer>>[] {
  const paneIds = [...PANE_IDS, ...vocabulary.panes];
  const spotlightPane = (id: string): Perform<Performer> => {
    const pane = compilePane(id, paneIds);
    return show((performer) => ({ pane: pane(performer) }));
  };
  const enlarge = (list: string): Perform<Performer> => {
    const panes = list.split(',').map((id) => compilePane(id.trim(), paneIds));
    return show((performer) => ({ enlarged: panes.map((pane) => pane(performer)) }));
  };
  // prettier-ignore
  return [
    ['spotlight pane PANE', /^spotlight pane (.+)$/, spotlightPane],
    ['spotlight view ID', /^spotlight (view .+)$/, spotlightPane],
    ['spotlight words LIST', /^spotlight words? (.+)$/, (list) => spotlight('words', compileRanges(list, compileAddress, 4))],
    ['spotlight registers LIST', /^spotlight registers? (.+)$/, (list) => spotlight('registers', compileRanges(list, compileRegister))],
    ['spotlight line LABEL', /^spotlight line (.+)$/, (label) => show(({ machine }) => ({ line: lineAt(label, machine) }))],
    ['enlarge PANES', /^enlarge (.+)$/, enlarge],
    ['zoom', /^zoom$/, () => show(() => ({ zoom: true }))],
    ...mapForms(vocabulary.marks, mark),
  ];
}

function spotlight(kind: 'words' | 'registers', items: Formula<number[]>): Perform<Performer> {
  return show((performer) => ({ [kind]: [...performer.staging[kind], ...items(performer)] }));
}

function mark(marks: (earlier: Marks) => Formula<Marks>): Perform<Performer> {
  return show((performer) => {
    const earlier = performer.staging.marks;
    return { marks: { ...earlier, ...marks(earlier)(performer) } };
  });
}

function compileAddress(text: string): Formula<number> {
  const address = compileWord(text);
  return (scope) => wordAddress(address(scope));
}

function compileRegister(name: string): Formula<number> {
  return ({ declarations }) => registerNamed(name, declarations);
}

/** Which views there are is known only once the assignment has been read. */
function compilePane(id: string, paneIds: string[]): (performer: Performer) => string {
  const unknown = (known: string[]): Refusal =>
    new Refusal(`There is no pane "${id}". Write ${listOf(known)}.`);
  if (!paneIds.includes(id) && !id.startsWith(paneIdOfView(''))) throw unknown(paneIds);
  return ({ viewIds }) => {
    const known = [...viewIds.map(paneIdOfView), ...paneIds];
    if (!known.includes(id)) throw unknown(known);
    return id;
  };
}

function lineAt(label: string, { program, pcWord }: Machine): Place {
  const place = placeOfWord(program, label === 'PC' ? pcWord : wordIndexOf(addressOfLabel(label, program)));
  if (!place) throw new Refusal(`No line of the source puts anything at ${label}.`);
  return place;
}
