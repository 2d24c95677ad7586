// The steps that hold others, up to their `end`.
import { grouped } from '../base/grouped';
import { Refusal } from '../base/refusal';
import type { Move } from '../debugger/scheduler';
import type { Claim } from './claims';
import { compileItems, compileValue, compileWord } from './expression';
import { didYouMean, splitArguments } from './grammar';
import type { LineForm } from './grammar';
import type { Interpreter, Perform } from './interpreter';
import { MOST_ROUNDS } from './limits';
import { checkName, readName } from './places';
import { itemsOf } from './values';

/** `body` performs the steps inside, and `otherwise` those after an `else`. */
export type BlockStep = (
  interpreter: Interpreter,
  body: () => Move,
  otherwise: () => Move,
) => Move | undefined;

// prettier-ignore
export const blockForms = (compileClaim: (text: string) => Claim): LineForm<BlockStep>[] => [
  ['repeat NUMBER times', /^repeat (.+) times?$/, repeat],
  ['for NAME from FIRST to LAST', /^for (\S+) from (.+) to (.+)$/, (name, first, last) => forEach(name, `range(${first}, ${last})`)],
  ['for each NAME in VALUES', /^for each (\S+) in (.+)$/, forEach],
  ['while CLAIM', /^while (.+)$/, (text) => whileBlock(compileClaim(text))],
  ['if CLAIM', /^if (.+)$/, (text) => ifBlock(compileClaim(text))],
  ['define NAME(PARAMETERS)', /^define (\w+)(?: ?\((.*)\))?$/, define],
];

export const DO_STEP: LineForm<Perform> = ['do NAME(ARGUMENTS)', /^do (\w+)(?: ?\((.*)\))?$/, doStep];

function checkRounds(rounds: number): number {
  if (rounds <= MOST_ROUNDS) return rounds;
  throw new Refusal(`A loop may go round at most ${grouped(MOST_ROUNDS)} times. Make it end sooner.`);
}

function repeat(text: string): BlockStep {
  const count = compileWord(text);
  if (/^\d+$/.test(text)) checkRounds(Number(text));
  return function* (interpreter, body) {
    for (let left = checkRounds(count(interpreter)); left > 0; left--) yield* body();
  };
}

function forEach(name: string, text: string): BlockStep {
  const values = compileItems(text);
  readName(name);
  return function* (interpreter, body) {
    for (const item of itemsOf(values(interpreter))) {
      interpreter.name(checkName(name, interpreter.declarations), item);
      yield* body();
    }
  };
}

function whileBlock(claim: Claim): BlockStep {
  return function* (interpreter, body) {
    for (let rounds = 1; !claim(interpreter); rounds++) {
      checkRounds(rounds);
      yield* body();
    }
  };
}

function ifBlock(claim: Claim): BlockStep {
  return (interpreter, body, otherwise) => (claim(interpreter) ? otherwise() : body());
}

function define(name: string, list?: string): BlockStep {
  const parameters = splitArguments(list).map((parameter) => readName(parameter));
  return ({ definitions }, body) => void definitions.set(name, { parameters, body });
}

/** Parameters last until the block ends. Any other name that it sets outlives it. */
function doStep(name: string, list?: string): Perform {
  const formulas = splitArguments(list).map(compileValue);
  return function* (interpreter) {
    const { definitions, names } = interpreter;
    const { parameters, body } = definitions.get(name) ?? {};
    if (!parameters || !body)
      throw new Refusal(
        `No steps are defined as ${name}.${didYouMean(name, definitions.keys()) || ' Put a "define" above this.'}`,
      );
    if (parameters.length !== formulas.length)
      throw new Refusal(
        `${name} has the wrong number of arguments. Write "do ${name}(${parameters.join(', ')})".`,
      );
    const hidden = parameters.map((parameter) => names.get(parameter));
    formulas
      .map((formula) => formula(interpreter))
      .forEach((value, index) => interpreter.name(parameters[index], value));
    yield* body();
    hidden.forEach((value, index) =>
      value === undefined ? names.delete(parameters[index]) : interpreter.name(parameters[index], value),
    );
  };
}
