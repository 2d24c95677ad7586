// The things that happen in a run, which steps can run to or go back to.
import { grouped } from '../base/grouped';
import { Refusal } from '../base/refusal';
import { wordIndexOf } from '../beta/architecture';
import { selfBranches, instructionsNamed } from '../beta/inspect-program';
import { alwaysBranches } from '../beta/instructions';
import type { CallStack } from '../beta/machine/call-stack';
import type { Machine, Stop } from '../beta/machine/machine';
import { imageWord } from '../beta/program';
import type { Move } from '../debugger/scheduler';
import { beginsLine, lineStarts } from '../debugger/source-lines';
import { faultOf } from '../debugger/stops';
import { arrivalAt, arrivalAtDepth, returnFrom } from '../debugger/triggers/trigger';
import type { Trigger } from '../debugger/triggers/trigger';
import { writeTo } from '../debugger/triggers/writes';
import { compileItems, compileWord } from './expression';
import { countOf, readLine } from './grammar';
import type { LineForm } from './grammar';
import type { Interpreter } from './interpreter';
import { OBSERVER_WORK } from './limits';
import { StepFailed } from './mismatch';
import { addressOfLabel } from './places';
import { compileTarget } from './targets';
import { itemsOf, show, textList, textOf } from './values';

export interface MachineEvent {
  /** Finds it in a run forward. Without one, only a stop can be the event. */
  trigger?(interpreter: Interpreter): Trigger;
  /** Finds it in the past, if it can be. */
  pastTrigger?(interpreter: Interpreter): Trigger;
  /** The machine stops after the instruction that the trigger finds, not before it. */
  stopsAfter?: boolean;
  /** The ways for the machine to stop that count as the event. */
  stops?: Stop[];
  /** Whether the machine has no need to move, or has got there although the trigger did not say so. */
  hasCome?(interpreter: Interpreter): boolean;
  /** What to add if it never comes. Asked before the run. */
  remark?(interpreter: Interpreter): () => string;
}

/** An event, and which of its occurrences is meant. */
export interface Destination {
  text: string;
  event: MachineEvent;
  times: number;
}

const MOST_TIMES = 1000;
/** Without their "the", these would be taken for labels. */
const WITH_ARTICLE = ['start', 'end', 'return'];

export const bothWays = (trigger: (interpreter: Interpreter) => Trigger): MachineEvent => ({
  trigger,
  pastTrigger: trigger,
});

const callsOf = ({ calls }: Machine): CallStack => calls as CallStack;

// prettier-ignore
const EVENTS: LineForm<MachineEvent>[] = [
  ['the end', /^the end$/, () => ({ trigger: idling, stops: ['halt', 'fault'] })],
  ['the return', /^the return$/, () => ({ trigger: returning })],
  ['a new line', /^a new line$/, () => ({ trigger: newLine, pastTrigger: ({ machine }) => arrivalAt(lineStarts(machine.program)), stops: ['halt', 'fault'] })],
  ['a wait for a key', /^a wait for a key$/, () => ({ stops: ['input'] })],
  ['a write of TARGET', /^a write of (.+)$/, writing],
  ['output "TEXT"', /^(?:the )?output (?!when )(.+)$/, printing],
  ['depth NUMBER', /^depth (\d+)$/, (depth) => bothWays(({ machine }) => arrivalAtDepth(callsOf(machine), Number(depth)))],
  ['LABEL', /^([a-z_$.@][\w$.@]*)$/i, arriving],
  ['LABEL when CONDITION', /^([\w$.@]+) when (.+)$/, arriving],
];

/** Reads `EVENT` or `EVENT, 3 times`. `more` are the events that a vocabulary adds. */
export function readDestination(written: string, more: LineForm<MachineEvent>[]): Destination {
  const [, text = written, times = '1'] = /^(.+?),? (\d+) times?$/.exec(written) ?? [];
  const event = readLine(text, [...more, ...EVENTS], 'an event');
  return { text, event, times: countOf(times, MOST_TIMES, 'The number of times') };
}

export function foundOnly(times: number): string {
  return times > 0 ? ` It is found only ${times === 1 ? 'once' : `${times} times`}.` : '';
}

export function* runTo(interpreter: Interpreter, { text, event, times }: Destination, budget: number): Move {
  const { runner, machine } = interpreter;
  const end = machine.steps + budget;
  const remark = event.remark?.(interpreter);
  for (let done = 0; done < times; done++) {
    if (event.hasCome?.(interpreter)) continue;
    interpreter.meter.spend(OBSERVER_WORK);
    const start = machine.steps;
    const observer = event.trigger?.(interpreter)(() => event.stopsAfter === true || machine.steps > start);
    const stop = yield* runner.runUntil(observer, end - start);
    if (stop === 'paused' && event.stopsAfter) yield* runner.runUntil(undefined, 1);
    const isThere = event.stops?.includes(stop) && (machine.steps > start || !event.pastTrigger);
    if (event.hasCome?.(interpreter) || stop === 'paused' || isThere) continue;

    const reasons = {
      limit: `does not get to ${text} within ${grouped(budget)} instructions.`,
      input: 'waits for a key before it gets there.',
      halt: 'halts before it gets there.',
      fault: 'faults before it gets there.',
    };
    const more =
      stop === 'input' ? 'Give it one first, with: type "TEXT"' : (faultOf(machine)?.message ?? '');
    const sentences = `The program ${reasons[stop]}${foundOnly(done)}${done === 0 && remark ? remark() : ''}`;
    throw new StepFailed({ code: 'not-reached', message: `${sentences} ${more}`.trim() });
  }
}

function arriving(label: string, condition = '1'): MachineEvent {
  const holds = compileWord(condition);
  function wordOf({ machine: { program } }: Interpreter): number {
    if (WITH_ARTICLE.includes(label) && !program.labels.has(label))
      throw new Refusal(`The program has no label ${label}. Did you mean "the ${label}"?`);
    return wordIndexOf(addressOfLabel(label, program));
  }
  return {
    ...bothWays((interpreter) => arrivalAt([wordOf(interpreter)], () => holds(interpreter) !== 0)),
    remark(interpreter) {
      const standsThere = interpreter.machine.pcWord === wordOf(interpreter) && holds(interpreter) !== 0;
      return () =>
        standsThere ? ` It stands at ${label} already, and this step looks for the next time.` : '';
    },
  };
}

function writing(text: string): MachineEvent {
  const target = compileTarget(text);
  return bothWays((interpreter) => writeTo(interpreter.machine, target(interpreter), {}));
}

function returning({ machine }: Interpreter): Trigger {
  const calls = callsOf(machine);
  if (calls.depth === 0) throw new Refusal('No call is in progress here, so none can return.');
  return returnFrom(calls);
}

function newLine({ machine }: Interpreter): Trigger {
  let previous = machine.pcWord;
  return arrivalAt('anywhere', () => beginsLine(machine.program, previous, (previous = machine.pcWord)));
}

/** A branch to itself ends a program as HALT does, where no interrupt can come. */
function idling({ machine }: Interpreter): Trigger {
  const { program } = machine;
  const { clock, tty } = program.options;
  const loops = selfBranches(program).filter((wordIndex) =>
    alwaysBranches(imageWord(program, wordIndex), program.profile),
  );
  return arrivalAt(loops, () => machine.pc < 0 || !(clock || tty));
}

/** Text that an earlier step of this kind has gone past does not count again. */
function printing(written: string): MachineEvent {
  const formula = compileItems(written);
  const wanted = (interpreter: Interpreter): string => textOf(itemsOf(formula(interpreter)));
  return {
    trigger(interpreter) {
      const { program, terminal } = interpreter.machine;
      const text = wanted(interpreter);
      const afterPrints = instructionsNamed(program, 'WRCHAR').map((wordIndex) => wordIndex + 1);
      const start = (): number => Math.max(interpreter.outputPassed, terminal.outputLength - text.length);
      return arrivalAt(afterPrints, () => terminal.outputFrom(start()) === text);
    },
    hasCome(interpreter) {
      const text = wanted(interpreter);
      const index = interpreter.machine.terminal.outputFrom(interpreter.outputPassed).indexOf(text);
      if (index >= 0) interpreter.outputPassed += index + text.length;
      return index >= 0;
    },
    remark:
      ({ machine }) =>
      () =>
        ` It has printed ${show(textList(machine.terminal.output), Infinity)}.`,
  };
}
