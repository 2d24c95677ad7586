// Which instruction made a wrong value.
import { BP, R31, SP, registerName, wordIndexOf } from '../../beta/architecture';
import type { Note } from '../../beta/diagnostic';
import { constantOf, raOf, rbOf, rcOf } from '../../beta/instructions';
import { noWatches, Watch } from '../../beta/machine/observer';
import { placeOfWord } from '../../beta/program';
import { formatValue, nameOfAddress } from '../../debugger/naming';
import { PRESERVED_REGISTERS } from '../convention';
import { elementName } from '../guards';
import type { RunLog } from '../run-log';
import type { Trace } from '../trace';
import { earliest } from './evidence';
import type { Evidence, RepeatableRun } from './evidence';

/** A value is followed back through this many copies. */
const MOST_COPIES = 64;
const MOST_CHANGES = 5;

/** Positions are word indexes. */
export interface Store {
  step: number;
  target: number;
  before: number;
  after: number;
}

export interface WrongStore extends Store {
  /** In a picture: the lowest bit that it got wrong. */
  bit?: number;
}

/** An instruction, and what it did wrong. */
export interface Blame {
  step: number;
  message: string;
  notes: Note[];
}

/** Makes the run again, and shows `listen` each store to these words. */
function watchStores(source: RepeatableRun, targets: Iterable<number>, listen: (store: Store) => void): void {
  const { machine } = source.harness;
  const watches = noWatches();
  for (const target of targets) watches[target] = Watch.Store;
  const beforeStore = (target: number, after: number): boolean => {
    listen({ step: machine.steps, target, before: machine.memory[target], after });
    return false;
  };
  source.play({ ...source.setup, experiment: { watches, beforeStore } });
}

/** The first store that changed one of the run's guards. */
export function storeToGuard(source: RepeatableRun, { guards }: RunLog): Store | undefined {
  const values = new Map(guards.map(({ wordIndex, value }) => [wordIndex, value]));
  let first: Store | undefined;
  if (values.size > 0) {
    watchStores(source, values.keys(), (store) => {
      if (store.before === values.get(store.target) && store.after !== store.before) first ??= store;
    });
  }
  return first;
}

/**
 * The store that last changed, or else wrote, the first of the wrong words that any store has reached. `expected` has
 * them in order, by their indexes.
 * Where stores only ever set bits, or only clear them, as in a picture, it is the first that got a bit wrong.
 */
export function storeOfWrongWord(
  source: RepeatableRun,
  expected: Map<number, number>,
): WrongStore | undefined {
  const words = new Map<number, { last: Store; firstWrongBit?: WrongStore; set: number; cleared: number }>();
  watchStores(source, expected.keys(), (store) => {
    const { target, before, after } = store;
    const word = words.get(target) ?? { last: store, set: 0, cleared: 0 };
    if (before !== after) word.last = store;
    const wrongBits = (before ^ after) & (after ^ (expected.get(target) ?? 0));
    if (wrongBits !== 0) word.firstWrongBit ??= { ...store, bit: 31 - Math.clz32(wrongBits & -wrongBits) };
    word.set |= after & ~before;
    word.cleared |= before & ~after;
    words.set(target, word);
  });
  const histories = [...expected.keys()].flatMap((target) => words.get(target) ?? []);
  const isPicture =
    histories.every(({ set }) => set === 0) || histories.every(({ cleared }) => cleared === 0);
  if (isPicture && histories.some(({ last, set, cleared }) => (set | cleared) !== (last.before ^ last.after)))
    return earliest(histories.map(({ firstWrongBit }) => firstWrongBit));
  return histories.at(0)?.last;
}

/** `a[3]` in or beside one of the test's arrays, and otherwise by the nearest label. */
export function nameOfWord({ run, solution }: Evidence, wordIndex: number): string {
  const array =
    run.arrays.find(({ start, length }) => wordIndex >= start && wordIndex < start + length) ??
    run.guards.find((guard) => guard.wordIndex === wordIndex)?.array;
  return array
    ? elementName(array, wordIndex)
    : `the word at ${nameOfAddress(solution.program, 4 * wordIndex)}`;
}

export function blameStore(
  evidence: Evidence,
  { step, target, before, after, bit }: WrongStore,
  expected: number,
): Blame {
  const name = nameOfWord(evidence, target);
  const wrote = `This store writes ${formatValue(after)} to ${name}`;
  let message = `${wrote}, which should end as ${formatValue(expected)}.`;
  if (bit !== undefined)
    message = `This store ${(after >> bit) & 1 ? 'sets' : 'clears'} bit ${bit} of ${name}, which should stay as it was.`;
  else if (before === expected) message = `${wrote}, over the ${formatValue(expected)} that belongs there.`;
  const origin = originOf(evidence.trace, step);
  return {
    step,
    message,
    notes: [...inGivenCode(evidence, step), ...(origin === step ? [] : [noteOnOrigin(evidence, origin)])],
  };
}

/** Where no one value is known to be wrong: the last few changes that the latest call made beyond its own stack. */
export function notesOnChanges(evidence: Evidence): Note[] {
  const { trace, run, harness } = evidence;
  const globals = PRESERVED_REGISTERS.filter((register) => !harness.preserved.includes(register));
  const notes: Note[] = [];
  trace.findLast(run.activity.step, run.steps, (step) => {
    const global = globals.find((register) => trace.writes(step, register));
    const isStore = trace.isStore(step) && ![SP, BP].includes(raOf(trace.wordAt(step)));
    if (global === undefined && !isStore) return false;
    const name =
      global === undefined ? nameOfWord(evidence, wordIndexOf(trace.addressAt(step))) : registerName(global);
    return (
      notes.unshift(
        evidence.noteAt(step, `The call sets ${name} to ${formatValue(trace.valueAt(step))} here`),
      ) === MOST_CHANGES
    );
  });
  return notes;
}

/** The instruction that made what a register holds at the end of the run, if the latest activity set it at all. */
export function blameRegister(evidence: Evidence, register: number): Blame | undefined {
  const { trace, run } = evidence;
  const write = trace.findLast(run.activity.step, run.steps, (step) => trace.writes(step, register));
  if (write === undefined) return undefined;
  const step = originOf(trace, write);
  const [name, value] = [registerName(register), formatValue(trace.valueAt(write))];
  const made = trace.isLoad(step)
    ? `loads ${value} from ${sourceOfLoad(evidence, step)}`
    : `makes the value ${value}`;
  return {
    step,
    message: `This instruction ${made}, which ends up in ${name}.`,
    notes: [
      ...inGivenCode(evidence, step),
      ...(step === write ? [] : [evidence.noteAt(write, `It reaches ${name} here`)]),
    ],
  };
}

/** Follows the value that a step stored or wrote back through moves, pushes and loads, to where it was made. */
export function originOf(trace: Trace, from: number): number {
  let step = from;
  for (let copies = 0; copies < MOST_COPIES; copies++) {
    const register = copiedRegister(trace, step);
    let source: number | undefined;
    if (trace.isLoad(step)) source = trace.writerFor(step);
    else if (register !== undefined)
      source = trace.findLast(0, step, (earlier) => trace.writes(earlier, register));
    // The test may have put another value there since.
    if (source === undefined || trace.valueAt(source) !== trace.valueAt(step)) break;
    step = source;
  }
  return step;
}

/** The register whose value a store or a move passes on. */
function copiedRegister(trace: Trace, step: number): number | undefined {
  const word = trace.wordAt(step);
  const name = trace.instructionAt(step)?.name;
  let register: number | undefined;
  if (name === 'ST') register = rcOf(word);
  else if ((name === 'ADD' && rbOf(word) === R31) || (name === 'ADDC' && constantOf(word) === 0))
    register = raOf(word);
  return register === R31 ? undefined : register;
}

function noteOnOrigin(evidence: Evidence, step: number): Note {
  const message = evidence.trace.isLoad(step)
    ? `The value is loaded here, from ${sourceOfLoad(evidence, step)}`
    : 'The value is made here';
  return evidence.noteAt(step, message);
}

function sourceOfLoad(evidence: Evidence, step: number): string {
  const { trace } = evidence;
  const address = trace.addressAt(step);
  const call = trace.callAt(step);
  const argument = call ? (call.registersBefore[SP] - address) / 4 : 0;
  const count = (call && evidence.solution.argumentCounts.get(call.entry)) ?? 0;
  return argument >= 1 && argument <= count
    ? `argument ${argument}`
    : nameOfWord(evidence, wordIndexOf(address));
}

/** A finding stands on the student's own line, so one about a given procedure stands on its call. */
function inGivenCode(evidence: Evidence, step: number): Note[] {
  const { trace, solution } = evidence;
  const place = placeOfWord(solution.program, trace.wordIndexAt(step));
  if (evidence.isOwnStep(step) || !place) return [];
  return [
    { message: `The instruction itself is in ${place.file}, and acts on what your code passes`, place },
  ];
}
