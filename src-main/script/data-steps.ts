// Steps that name values, put them into the machine, and check them.
import { counted } from '../base/counted';
import { grouped } from '../base/grouped';
import { Refusal } from '../base/refusal';
import { hex } from '../beta/architecture';
import { isInstructionAt } from '../beta/program';
import type { Claim } from './claims';
import { equality } from './equality';
import { compileItems, compileValue, compileWord } from './expression';
import { drawsNumbers } from './functions';
import { splitOutside } from './grammar';
import type { LineForm } from './grammar';
import type { Interpreter, Perform } from './interpreter';
import { StepFailed, WRONG_RESULT } from './mismatch';
import { checkName, readName } from './places';
import { compileWordRange, compileTarget } from './targets';
import type { Target } from './targets';
import { checkLength, itemsOf, show, showWord } from './values';
import type { List } from './values';

/** Room for the guards on each side of an array. */
const MARGIN_BYTES = 32;

// prettier-ignore
export const DATA_STEPS: LineForm<Perform>[] = [
  ['let NAME = VALUE', /^let (\S+?) ?= ?(.+)$/, letStep],
  ['array NAME = VALUES', /^array (\S+?) ?= ?(.*)$/, array],
  ['add VALUES to LIST', /^add (.+) to (\w+)$/, add],
  ['remove VALUE from LIST', /^remove (?!index )(.+) from (\w+)$/, (value, name) => remove(name, value, (items, item) => items.indexOf(item))],
  ['remove index NUMBER from LIST', /^remove index (.+) from (\w+)$/, (index, name) => remove(name, index, (_, at) => at)],
  ['set words(ADDRESS, COUNT) = VALUES', /^set (words ?\([^=]+\)) ?= ?(.+)$/, setWords],
  ['set TARGET = VALUE', /^set ([^=]+?) ?= ?(.+)$/, set],
  ['fill words(ADDRESS, COUNT) with VALUE', /^fill (.+) with (.+)$/, fill],
  ['keep words(ADDRESS, COUNT)', /^keep (.+)$/, keep],
  ['release ADDRESS', /^release (.+)$/, release],
  ['compare VALUES', /^compare (.+)$/, compare],
];

/** `reason` takes the place of the claim's own message. */
export function check(claim: Claim, reason?: string): Perform {
  return (interpreter) => {
    const mismatch = claim(interpreter);
    if (mismatch)
      throw new StepFailed(reason ? { ...mismatch, message: reason, remedy: mismatch.message } : mismatch);
  };
}

function letStep(name: string, text: string): Perform {
  const value = compileItems(text);
  const isDrawn = drawsNumbers(text);
  readName(name);
  return (interpreter) => {
    const result = value(interpreter);
    interpreter.name(checkName(name, interpreter.declarations), result);
    if (isDrawn && typeof result === 'number' && interpreter.isOutermost)
      interpreter.surroundings.tell?.(`${name} = ${show(result)}`);
  };
}

function array(name: string, text: string): Perform {
  const values = compileItems(text || 'list()');
  readName(name);
  return (interpreter) => {
    const value = values(interpreter);
    const items = itemsOf(value);
    const { arrays, stack } = interpreter.surroundings.layout();
    const byteAddress = arrays + interpreter.arrayBytes + MARGIN_BYTES;
    interpreter.arrayBytes += 4 * items.length + 2 * MARGIN_BYTES;
    if (arrays + interpreter.arrayBytes > stack)
      throw new Refusal(
        `The arrays need more than the ${grouped((stack - arrays) / 4)} words that they have. Make them shorter, or raise "arrayWords" under "memory".`,
      );
    interpreter.runner.placeArray(name, byteAddress, items);
    interpreter.name(checkName(name, interpreter.declarations), byteAddress);
    interpreter.arrayNames.add(name);
    interpreter.surroundings.tell?.(`${name} = ${show(value)}`, byteAddress);
  };
}

function listNamed(name: string, { names }: Interpreter): List {
  const list = names.get(name);
  if (typeof list === 'object') return list;
  throw new Refusal(`There is no list named ${name}. Start one with "let ${name} = list()".`);
}

function add(text: string, name: string): Perform {
  const values = compileItems(text);
  return (interpreter) => {
    const list = listNamed(name, interpreter);
    const items = list.items.concat(itemsOf(values(interpreter)));
    interpreter.meter.spend(checkLength(items.length) >> 3);
    interpreter.name(name, { ...list, items });
  };
}

function remove(name: string, text: string, find: (items: number[], value: number) => number): Perform {
  const value = compileWord(text);
  return (interpreter) => {
    const list = listNamed(name, interpreter);
    const index = find(list.items, value(interpreter));
    if (index < 0 || index >= list.items.length)
      throw new Refusal(`${name} has no such item: it holds ${show(list)}.`);
    interpreter.meter.spend(list.items.length);
    interpreter.name(name, { ...list, items: list.items.filter((_, other) => other !== index) });
  };
}

function set(targetText: string, text: string): Perform {
  const [target, value] = [compileTarget(targetText), compileWord(text)];
  return (interpreter) => {
    const input = { ...target(interpreter), value: value(interpreter) };
    write(interpreter, input);
    if (interpreter.isOutermost) interpreter.surroundings.tell?.(`${targetText} = ${showWord(input.value)}`);
  };
}

/** What the steps themselves write into a kept block is what it must keep from then on. */
function write({ runner, kept }: Interpreter, input: Target & { value: number }): void {
  runner.input(input);
  if (input.kind !== 'word') return;
  for (const [byteAddress, words] of kept) {
    const index = (input.byteAddress - byteAddress) / 4;
    if (index >= 0 && index < words.length) words[index] = input.value;
  }
}

/** An address that a solution has returned may lie anywhere. */
function writeWords(interpreter: Interpreter, byteAddress: number, values: number[]): void {
  if (values.some((_, index) => isInstructionAt(interpreter.machine.program, byteAddress / 4 + index)))
    throw new Refusal(
      `The ${counted(values.length, 'word')} at ${hex(byteAddress, 1)} would overwrite the program's code.`,
    );
  interpreter.meter.spend((values.length * interpreter.kept.size) >> 3);
  values.forEach((value, index) =>
    write(interpreter, { kind: 'word', byteAddress: byteAddress + 4 * index, value }),
  );
}

function setWords(rangeText: string, text: string): Perform {
  const [range, values] = [compileWordRange(rangeText), compileItems(text)];
  return (interpreter) => {
    const [{ byteAddress, words }, items] = [range(interpreter), itemsOf(values(interpreter))];
    if (items.length !== words.length)
      throw new Refusal(
        `There are ${counted(items.length, 'value')} for ${counted(words.length, 'word')}. Give one for each.`,
      );
    writeWords(interpreter, byteAddress, items);
    if (interpreter.isOutermost) interpreter.surroundings.tell?.(`${rangeText} = ${show({ items })}`);
  };
}

function fill(rangeText: string, text: string): Perform {
  const [range, value] = [compileWordRange(rangeText), compileWord(text)];
  return (interpreter) => {
    const { byteAddress, words } = range(interpreter);
    writeWords(
      interpreter,
      byteAddress,
      words.map(() => value(interpreter)),
    );
  };
}

function keep(text: string): Perform {
  const range = compileWordRange(text);
  return (interpreter) => {
    const { byteAddress, words } = range(interpreter);
    const describe = (address: number, { length }: number[]): string =>
      `${counted(length, 'word')} at ${hex(address, 1)}`;
    interpreter.meter.spend(interpreter.kept.size);
    for (const [other, otherWords] of interpreter.kept) {
      if (
        Math.max(other, byteAddress) >=
        Math.min(other + 4 * otherWords.length, byteAddress + 4 * words.length)
      )
        continue;
      const message = `The block of ${describe(byteAddress, words)} overlaps that of ${describe(other, otherWords)}, which is still in use.`;
      const isResult = interpreter.names.get(interpreter.resultName ?? '') === byteAddress;
      throw new StepFailed({ code: 'overlap', message, wrong: isResult ? WRONG_RESULT : undefined });
    }
    interpreter.kept.set(byteAddress, words);
  };
}

function release(text: string): Perform {
  const address = compileWord(text);
  return (interpreter) => {
    const byteAddress = address(interpreter);
    if (!interpreter.kept.delete(byteAddress))
      throw new Refusal(
        `No words are kept at ${hex(byteAddress, 1)}. Give the address that "keep" was given.`,
      );
  };
}

function compare(text: string): Perform {
  const checks = splitOutside(text, ',').map((written) => {
    const subject = written === 'the output' ? 'output()' : written;
    return check(equality(subject, compileValue(`reference(${subject})`)));
  });
  return (interpreter) => {
    for (const perform of checks) perform(interpreter);
  };
}
