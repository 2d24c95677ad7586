// Steps that let the machine run.
import { grouped } from '../base/grouped';
import { Refusal } from '../base/refusal';
import { BP, SP } from '../beta/architecture';
import type { Move } from '../debugger/scheduler';
import { readDestination, runTo } from './events';
import type { Destination, MachineEvent } from './events';
import { compileWord } from './expression';
import type { Formula } from './expression';
import { splitArguments } from './grammar';
import type { LineForm } from './grammar';
import type { Interpreter, Perform } from './interpreter';
import { MOST_INSTRUCTIONS } from './limits';
import { StepFailed } from './mismatch';
import { addressOfLabel, checkName, readName } from './places';
import { showWord } from './values';

// prettier-ignore
export const moveSteps = (events: LineForm<MachineEvent>[]): LineForm<Perform>[] => [
  ['run to EVENT', /^run to (.+)$/, (event) => goTo(readForward(event, events))],
  ['run for NUMBER instructions', /^run for (.+) instructions?$/, runForStep],
  ['call LABEL(ARGUMENTS)', /^call (.+)$/, (text) => call(text)],
  ['let NAME = call LABEL(ARGUMENTS)', /^let (\S+?) ?= ?call (.+)$/, (name, text) => call(text, readName(name))],
  ['pipeline bypass', /^pipeline bypass$/, () => (interpreter) => void (interpreter.pipeline = 'bypass')],
  ['pipeline stall', /^pipeline stall$/, () => (interpreter) => void (interpreter.pipeline = 'stall')],
  ['execute ASSEMBLY', /^execute (.+)$/, execute],
];

export function readForward(text: string, events: LineForm<MachineEvent>[]): Destination {
  if (text === 'the start')
    throw new Refusal('A run goes forward. In a walkthrough, write "back to the start" or "restart".');
  return readDestination(text, events);
}

export function goTo(destination: Destination): (interpreter: Interpreter) => Move {
  return (interpreter) => interpreter.move((budget) => runTo(interpreter, destination, budget));
}

/** A count of instructions, which may be written with commas: `100,000`. */
export function compileInstructionCount(text: string): Formula<number> {
  const formula = compileWord(/^\d{1,3}(,\d{3})+$/.test(text) ? text.replaceAll(',', '') : text);
  return (scope) => {
    const count = formula(scope);
    if (count >= 0 && count <= MOST_INSTRUCTIONS) return count;
    throw new Refusal(
      `A move can't have ${count} instructions. Keep it from 0 to ${grouped(MOST_INSTRUCTIONS)}.`,
    );
  };
}

/** It ends early, and without complaint, if the program halts or waits for a key. */
export function* runFor(interpreter: Interpreter, count: number): Move {
  const { longestMove } = interpreter;
  yield* interpreter.move(function* () {
    if ((yield* interpreter.runner.runUntil(undefined, count)) === 'fault')
      throw new StepFailed({ code: 'fault', message: 'The program faults on the way.' });
  });
  // The step chose this length, so it is no measure of the program's needs.
  interpreter.longestMove = longestMove;
}

function runForStep(text: string): Perform {
  const count = compileInstructionCount(text);
  return (interpreter) => runFor(interpreter, count(interpreter));
}

/** `text` is the call as a finding shows it. */
export interface PreparedCall {
  entryAddress: number;
  args: number[];
  text: string;
}

/** Reads `LABEL(ARGUMENTS)`. */
export function compileCall(text: string): (interpreter: Interpreter) => PreparedCall {
  const [, label, list] = /^([\w$.@]+) ?\((.*)\)$/.exec(text) ?? [];
  if (!label)
    throw new Refusal(`"${text}" is not a call. Write LABEL(ARGUMENTS), with () even if there are none.`);
  const written = splitArguments(list);
  const formulas = written.map(compileWord);
  return (interpreter) => {
    const entryAddress = addressOfLabel(label, interpreter.machine.program);
    const args = formulas.map((formula) => formula(interpreter));
    provideStack(interpreter);
    if (!interpreter.surroundings.tell) return { entryAddress, args, text };
    // An array or a label says more than its address does.
    const isPlace = (name: string): boolean =>
      interpreter.arrayNames.has(name) ||
      (!interpreter.names.has(name) && interpreter.machine.program.labels.has(name));
    const shown = args.map((value, index) => (isPlace(written[index]) ? written[index] : showWord(value)));
    return { entryAddress, args, text: `${label}(${shown.join(', ')})` };
  };
}

/** A walkthrough starts with SP at 0, as any run does. */
function provideStack(interpreter: Interpreter): void {
  const { machine, runner, surroundings } = interpreter;
  if (machine.registers[SP] !== 0) return;
  const value = (interpreter.stackAddress = surroundings.layout().stack);
  for (const register of [SP, BP]) runner.input({ kind: 'register', register, value });
}

function call(text: string, name?: string): Perform {
  const prepare = compileCall(text);
  return function* (interpreter) {
    const { machine, runner, surroundings } = interpreter;
    const { entryAddress, args, text: told } = prepare(interpreter);
    let result = '';
    try {
      yield* interpreter.move((budget) => runner.call(entryAddress, args, budget));
      if (!name) return;
      interpreter.name(checkName(name, interpreter.declarations), machine.registers[0]);
      interpreter.resultName = name;
      result = ` gave ${name} = ${showWord(machine.registers[0])}`;
    } finally {
      surroundings.tell?.(told + result);
    }
  };
}

function execute(line: string): Perform {
  return (interpreter) => {
    const { runner, surroundings } = interpreter;
    const { code, arrays } = surroundings.layout();
    // A HALT follows it.
    const words = [...surroundings.assembleLine(line, code), 0];
    if (code + 4 * words.length > arrays)
      throw new Refusal(
        `"${line}" makes more than ${(arrays - code) / 4 - 1} words. Put it into a procedure.`,
      );
    provideStack(interpreter);
    words.forEach((value, index) => runner.input({ kind: 'word', byteAddress: code + 4 * index, value }));
    interpreter.placedCode = {
      start: code,
      end: Math.max(interpreter.placedCode.end, code + 4 * words.length),
    };
    surroundings.tell?.(line);
    return interpreter.move((budget) => runner.execute(code, code + 4 * (words.length - 1), budget));
  };
}
