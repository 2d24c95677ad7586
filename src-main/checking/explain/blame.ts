// Which instruction made a wrong value.
import { BP, R31, SP, registerName, wordIndexOf } from '../../beta/architecture';
import type { Note } from '../../beta/diagnostic';
import { constantOf, raOf, rbOf, rcOf } from '../../beta/instructions';
import { noWatches, Watch } from '../../beta/machine/observer';
import type { WrongPixel } from '../../data-views/bitmap';
import type { Mismatch, WrongValue } from '../../script/mismatch';
import { showPixel } from '../../script/pixels';
import { showWord } from '../../script/values';
import { PRESERVED_REGISTERS } from '../convention';
import type { RunLog } from '../run-log';
import type { Trace } from '../trace';
import { earliest } from './evidence';
import type { Evidence, RepeatableRun } from './evidence';
import { culpritAt, nameOfWord, sourceOfLoad } from './naming';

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
  wrong: WrongValue;
  /** What the word holds when it is found wrong. The test may have written it since. */
  final: number;
  /** Among words of bits: the lowest that it got wrong. */
  bit?: number;
  pixel?: WrongPixel;
}

/** An instruction, and what it did wrong. */
export interface Blame {
  step: number;
  callStep?: number;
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

/** What the stores of a run did to one wrong word. */
interface History {
  wrong: WrongValue;
  /** The last that changed it, or else the first. */
  last?: Store;
  firstWrongBit?: Store & { bit: number };
  /** The bits that were ever set, and cleared. */
  set: number;
  cleared: number;
  /** If it is a bitmap's: its wrong pixels, each with the last store that changed it. */
  pixels: { pixel: WrongPixel; last?: Store }[];
}

/**
 * The store that last changed, or else wrote, the first of the wrong words that any store has reached. In a bitmap, it
 * is the first that gave a wrong pixel its last value. Where stores only ever set bits, or only clear them, it is the
 * first that got a bit wrong.
 */
export function storeOfWrongWord(source: RepeatableRun, mismatch: Mismatch): WrongStore | undefined {
  const histories = historiesOf(source, mismatch).filter(({ last }) => last);
  const { memory } = source.harness.machine;
  const blamed = (store: Store | undefined, { wrong }: History, pixel?: WrongPixel): WrongStore | undefined =>
    store && { ...store, wrong, final: memory[store.target], pixel };
  if (mismatch.picture)
    return earliest(
      histories.flatMap((word) => word.pixels.map(({ last, pixel }) => blamed(last, word, pixel))),
    );

  const isOneWay = histories.every(({ set }) => set === 0) || histories.every(({ cleared }) => cleared === 0);
  const isBitByBit = ({ last, set, cleared }: History): boolean =>
    last !== undefined && (set | cleared) !== (last.before ^ last.after);
  // A field or a link is a number, whatever has happened to its bits.
  const holdsNumbers = histories.some(
    ({ wrong }) => wrong.name !== undefined || wrong.expected === undefined,
  );
  if (isOneWay && !holdsNumbers && histories.some(isBitByBit))
    return earliest(histories.map((word) => blamed(word.firstWrongBit, word)));
  return histories[0] && blamed(histories[0].last, histories[0]);
}

/** In the order of the mismatch's wrong words. */
function historiesOf(
  source: RepeatableRun,
  { wrong: values = [], heldAtStep = 0, picture }: Mismatch,
): History[] {
  const histories = new Map<number, History>();
  for (const wrong of values)
    if (wrong.kind === 'word')
      histories.set(wordIndexOf(wrong.byteAddress), { wrong, set: 0, cleared: 0, pixels: [] });
  if (histories.size === 0) return [];
  for (const pixel of picture?.pixels ?? [])
    histories.get(wordIndexOf(pixel.byteAddress))?.pixels.push({ pixel });

  watchStores(source, histories.keys(), (store) => {
    const { step, target, before, after } = store;
    const word = histories.get(target);
    if (!word || step < heldAtStep) return;
    if (before !== after || !word.last) word.last = store;
    word.set |= after & ~before;
    word.cleared |= before & ~after;
    const wrongBits = (before ^ after) & (after ^ (word.wrong.expected ?? 0));
    if (wrongBits !== 0) word.firstWrongBit ??= { ...store, bit: 31 - Math.clz32(wrongBits & -wrongBits) };
    for (const each of word.pixels)
      if (picture?.bitmap.valueIn(before ^ after, each.pixel.bit)) each.last = store;
  });
  return [...histories.values()];
}

/** Whether the mismatch's message has just named it, and said what it should be. */
const isTold = ({ name }: WrongValue, { message }: Mismatch): boolean =>
  name !== undefined && message.toLowerCase().includes(name.toLowerCase());

/** `about` are the files that the test is about. */
export function blameStore(
  evidence: Evidence,
  store: WrongStore,
  mismatch: Mismatch,
  about?: string[],
): Blame {
  const { step, pixel } = store;
  const { subject, callStep, notes } = culpritAt(evidence, step, 'store', about);
  const origin = pixel ? step : originOf(evidence.trace, step, mismatch.heldAtStep);
  return {
    step,
    callStep,
    message: `${subject} ${deedOf(evidence, store, mismatch)}.`,
    notes: [...notes, ...(origin === step ? [] : [noteOnOrigin(evidence, origin)])],
  };
}

function deedOf(evidence: Evidence, store: WrongStore, mismatch: Mismatch): string {
  const { target, before, after, final, wrong, bit, pixel } = store;
  if (pixel && mismatch.picture) {
    const { bitmap } = mismatch.picture;
    const place = showPixel(pixel, bitmap);
    if (bitmap.format.bitsPerPixel > 1)
      return `sets ${place} to ${showWord(bitmap.valueIn(after, pixel.bit))}, where ${showWord(pixel.expected)} should be`;
    return pixel.kind === 'extra'
      ? `draws ${place}, which should be blank`
      : `erases ${place}, which should be drawn`;
  }
  const name = wrong.name ?? nameOfWord(evidence, target);
  if (bit !== undefined)
    return `${(after >> bit) & 1 ? 'sets' : 'clears'} bit ${bit} of ${name}, which should stay as it was`;
  const wrote = `writes ${showWord(after)} ${isTold(wrong, mismatch) ? 'there' : `to ${name}`}`;
  if (after !== final) return `${wrote}, but the test has since put ${showWord(final)} in that word`;
  if (wrong.expected === undefined) return wrote;
  if (before === (wrong.expected | 0))
    return `${wrote}, over ${isTold(wrong, mismatch) ? 'the right value' : `the ${showWord(before)} that belongs there`}`;
  return isTold(wrong, mismatch) ? wrote : `${wrote}, which should end as ${showWord(wrong.expected)}`;
}

/** What was never written is blamed on the return that came too soon. */
export function blameEarlyReturn(evidence: Evidence, mismatch: Mismatch): Blame {
  const { run, trace, solution } = evidence;
  const { entry } = run.activity;
  const { picture, wrong: [wrong] = [] } = mismatch;
  const step = trace.findLast(0, run.steps, (earlier) => evidence.isOwnStep(earlier)) ?? run.steps;
  if (entry === undefined) return { step, message: '', notes: [] };
  if (!wrong) return { step, message: '', notes: notesOnChanges(evidence) };
  let undone: string;
  if (picture) {
    const [pixel] = picture.pixels;
    const verb = { missing: 'drawn', extra: 'erased', shade: 'changed' }[pixel.kind];
    undone = `${verb} ${showPixel(pixel, picture.bitmap)}`;
  } else if (isTold(wrong, mismatch)) undone = 'changed it';
  else if (wrong.kind === 'register') undone = `set ${wrong.name ?? registerName(wrong.register)}`;
  else
    undone = `stored the right value in ${wrong.name ?? nameOfWord(evidence, wordIndexOf(wrong.byteAddress))}`;
  return {
    step,
    message: `${solution.procedureName(entry)} returns here without having ${undone}.`,
    notes: noteOnBranch(evidence, step),
  };
}

/** Where a step is only the end of a path: the last choice on it that the same call made. */
function noteOnBranch(evidence: Evidence, step: number): Note[] {
  const { trace, run } = evidence;
  const branch = trace.findLast(
    run.activity.step,
    step,
    (earlier) =>
      trace.callAt(earlier) === trace.callAt(step) &&
      trace.instructionAt(earlier)?.kind === 'branch' &&
      raOf(trace.wordAt(earlier)) !== R31 &&
      evidence.isOwnStep(earlier),
  );
  if (branch === undefined) return [];
  const isTaken = trace.wordIndexAt(branch + 1) !== trace.wordIndexAt(branch) + 1;
  return [
    evidence.noteAt(
      branch,
      `The last branch on the way there is this one, which is ${isTaken ? '' : 'not '}taken`,
    ),
  ];
}

/** Where no one value is known to be wrong: the last few changes that the latest call made beyond its own stack. */
function notesOnChanges(evidence: Evidence): Note[] {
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
        evidence.noteAt(step, `The call sets ${name} to ${showWord(trace.valueAt(step))} here`),
      ) === MOST_CHANGES
    );
  });
  return notes;
}

/** The instruction that made what a register holds at the end of the run, if the latest activity set it at all. */
export function blameRegister(
  evidence: Evidence,
  wrong: WrongValue & { kind: 'register' },
): Blame | undefined {
  const { trace, run } = evidence;
  const { register, expected, name = registerName(register) } = wrong;
  const start = run.activity.step;
  const write = trace.findLast(start, run.steps, (step) => trace.writes(step, register));
  if (write === undefined) return undefined;
  const value = showWord(trace.valueAt(write));
  const origin = originOf(trace, write, start);
  const blame = (step: number, deed: string, notes: Note[]): Blame => {
    const { subject, callStep, notes: own } = culpritAt(evidence, step, 'instruction');
    return { step, callStep, message: `${subject} ${deed}.`, notes: [...own, ...notes] };
  };

  const wasRight =
    register !== 0 &&
    expected !== undefined &&
    trace.callAt(start + 1)?.registersBefore[register] === expected;
  if (wasRight)
    return blame(
      write,
      `sets ${name} to ${value}, though it was right before the call`,
      noteOnBranch(evidence, write),
    );
  // A value that the call has found in a register is right in itself, and only wrong where it is copied to.
  const source = copiedRegister(trace, write);
  if (source !== undefined && copiedRegister(trace, origin) !== undefined)
    return blame(write, `copies ${value} from ${registerName(source)} to ${name}`, []);
  const made = trace.isLoad(origin)
    ? `loads ${value} from ${sourceOfLoad(evidence, origin)}`
    : `makes the value ${value}`;
  const isConstant = !trace.isLoad(origin) && raOf(trace.wordAt(origin)) === R31;
  return blame(origin, `${made}, which ends up in ${name}`, [
    ...(isConstant ? noteOnBranch(evidence, origin) : []),
    ...(origin === write ? [] : [evidence.noteAt(write, `It reaches ${name} here`)]),
  ]);
}

/** Follows the value that a step stored or wrote back through moves, pushes and loads, to where it was made. */
export function originOf(trace: Trace, from: number, firstStep = 0): number {
  let step = from;
  for (let copies = 0; copies < MOST_COPIES; copies++) {
    const register = copiedRegister(trace, step);
    let source: number | undefined;
    if (trace.isLoad(step)) source = trace.writerFor(step);
    else if (register !== undefined)
      source = trace.findLast(firstStep, step, (earlier) => trace.writes(earlier, register));
    // The test may have put another value there since.
    if (source === undefined || source < firstStep || trace.valueAt(source) !== trace.valueAt(step)) break;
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
