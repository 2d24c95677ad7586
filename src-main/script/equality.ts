// The claim that an expression has a value. It tells a difference in the terms of the data: pixels, fields and links.
import { counted } from '../base/counted';
import { hex } from '../beta/architecture';
import { compileValue, compileWord } from './expression';
import type { Formula } from './expression';
import { followLinks } from './functions';
import { splitOutside } from './grammar';
import { difference } from './mismatch';
import type { Mismatch, WrongValue } from './mismatch';
import { inPixels } from './pixels';
import { findRegister } from './places';
import type { Scope } from './scope';
import { itemsOf, show, showWord } from './values';
import type { Value } from './values';

type Comparison = Formula<Mismatch | undefined>;

/** A word at a fixed offset in each record of a kind. */
interface Field {
  record: string;
  nameAt(recordAddress: number): string;
}

export const nameOf = (subject: string): string => (subject === 'output()' ? 'The output' : subject);

const capitalised = (name: string): string => name.replace(/^the /, 'The ');

export function equality(subject: string, wanted: Formula): Comparison {
  const [walk, field] = ['walk', 'field'].map((name) => argumentsOf(name, subject));
  const found = compileValue(subject);
  if (walk) return sinceItHeld(listEquality(walk, wanted));
  const locate = compileLocation(subject);
  const fieldWalk = field && argumentsOf('walk', field[0]);
  const inLinks = field && fieldWalk ? linksToValues(fieldWalk, field[1]) : undefined;
  const compare: Comparison = (scope) => {
    const broken = inLinks?.broken(scope);
    if (broken) return broken;
    const [actual, expected] = [found(scope), wanted(scope)];
    const mismatch = difference(nameOf(subject), actual, expected);
    if (!mismatch) return undefined;
    if (typeof actual === 'number') {
      const wrong = locate(scope, itemsOf(expected)[0] ?? 0);
      const named = wrong?.name && difference(capitalised(wrong.name), actual, expected);
      return { ...(named || mismatch), wrong: wrong && [wrong] };
    }
    const misled = inLinks?.misled(scope, actual.items, itemsOf(expected));
    if (misled) return { ...mismatch, ...misled };
    if (actual.items.length !== itemsOf(expected).length) return mismatch;
    return (field ? inFields(mismatch, field[1], scope) : inPixels(mismatch, scope)) ?? mismatch;
  };
  return inLinks ? sinceItHeld(compare) : compare;
}

/** For a whole structure that is compared again and again: what was stored before it last held is not to blame. */
function sinceItHeld(compare: Comparison): Comparison {
  const heldAt = new WeakMap<Scope, number>();
  return (scope) => {
    const { steps } = scope.machine;
    const mismatch = compare(scope);
    if (!mismatch) return void heldAt.set(scope, steps);
    const step = heldAt.get(scope);
    return step === steps ? mismatch : { ...mismatch, heldAtStep: step };
  };
}

/** If the whole text is one call of that function. */
function argumentsOf(name: string, text: string): string[] | undefined {
  const [, inner] = new RegExp(`^${name} ?\\((.+)\\)$`).exec(text) ?? [];
  let depth = 0;
  for (const character of inner ?? '') {
    depth += Number(character === '(') - Number(character === ')');
    if (depth < 0) return undefined;
  }
  return inner === undefined ? undefined : splitOutside(inner, ',');
}

/** The field that an offset such as `block.size` names, if the assignment declares it. */
function declaredField(offset: string, { declarations: { records } }: Scope): Field | undefined {
  const [, record = '', field] = /^(\w+)\.(\w+)$/.exec(offset) ?? [];
  if (!Object.hasOwn(records, record)) return undefined;
  return { record, nameAt: (address) => `the ${field} field of the ${record} at ${hex(address, 1)}` };
}

/** The register or the word that an expression reads, if it is no more than that. */
function compileLocation(text: string): (scope: Scope, expected?: number) => WrongValue | undefined {
  const [, inner] = /^\[([^[\]]+)\]$/.exec(text) ?? [];
  const address = inner ? compileWord(inner) : undefined;
  const [, offset = ''] = /\+ ?(\w+\.\w+)$/.exec(inner ?? '') ?? [];
  return (scope, expected) => {
    if (address) {
      const byteAddress = address(scope) & 0x3fffc;
      const name = declaredField(offset, scope)?.nameAt(byteAddress - compileWord(offset)(scope));
      return { kind: 'word', byteAddress, expected, name };
    }
    if (text === scope.resultName) return { kind: 'register', register: 0, expected };
    const register = findRegister(text, scope.declarations);
    return register === undefined ? undefined : { kind: 'register', register, expected, name: text };
  };
}

/** `field(LIST, OFFSET)` is told by its first wrong record. */
function inFields(mismatch: Mismatch, offset: string, scope: Scope): Mismatch | undefined {
  const field = declaredField(offset, scope);
  const [first, ...others] = mismatch.wrong ?? [];
  if (!field || first?.kind !== 'word') return undefined;
  const name = field.nameAt(first.byteAddress - compileWord(offset)(scope));
  const actual = showWord(scope.machine.memory[first.byteAddress >> 2]);
  const more =
    others.length > 0 ? ` That field is wrong in ${counted(others.length, `more ${field.record}`)}.` : '';
  return {
    ...mismatch,
    message: `${capitalised(name)} is ${actual}, and should be ${showWord(first.expected ?? 0)}.${more}`,
    wrong: [{ ...first, name }, ...others],
  };
}

function linkField(offset: string, scope: Scope): Field {
  return (
    declaredField(offset, scope) ?? {
      record: 'record',
      nameAt: (address) => `the link of the record at ${hex(address, 1)}`,
    }
  );
}

/** What is the fault of the links in `field(walk(FIRST, OFFSET, END), …)`, and not of the fields that are compared. */
function linksToValues(
  [firstText, offsetText, endText = '0']: string[],
  fieldText: string,
): {
  broken: Comparison;
  /** If the list is too short or too long, or has the right values in another order. */
  misled(scope: Scope, actual: number[], expected: number[]): Mismatch | undefined;
} {
  const [first, offset, end] = [firstText, offsetText, endText].map(compileWord);
  const locateFirst = compileLocation(firstText);
  const follow = (scope: Scope): ReturnType<typeof followLinks> =>
    followLinks(scope, first(scope), offset(scope), end(scope));
  const unordered = (items: number[]): string => Int32Array.from(items).sort().join();
  return {
    broken(scope) {
      const { records, broken } = follow(scope);
      const start = broken && records.length === 0 && locateFirst(scope);
      return start ? { ...broken, wrong: [start] } : broken;
    },
    misled(scope, actual, expected) {
      const isAsLong = actual.length === expected.length;
      if (isAsLong && unordered(actual) !== unordered(expected)) return undefined;
      const { record, nameAt } = linkField(offsetText, scope);
      const differing = actual.findIndex((item, at) => item !== expected[at]);
      const index = differing < 0 ? actual.length : differing;
      const holder = follow(scope).records[index - 1];
      const wrong: WrongValue | undefined =
        index === 0
          ? locateFirst(scope)
          : { kind: 'word', byteAddress: holder + offset(scope), name: nameAt(holder) };
      const state = isAsLong
        ? 'is in the wrong order'
        : `has ${counted(actual.length, record)}, and should have ${expected.length}`;
      const should =
        index < expected.length
          ? `lead to a ${record} with ${showWord(expected[index])} in ${fieldText}`
          : 'end it';
      return {
        message: `The list from ${firstText} ${state}: ${wrong?.name ?? firstText} should ${should}.`,
        wrong: wrong && [wrong],
      };
    },
  };
}

/** `walk(FIRST, OFFSET, END)` is told by its first wrong link, which may come before the one that breaks it. */
function listEquality([firstText, offsetText, endText = '0']: string[], wanted: Formula): Comparison {
  const formulas = [firstText, offsetText, endText].map(compileWord);
  const locateFirst = compileLocation(firstText);
  return (scope) => {
    const [first, offset, end] = formulas.map((formula) => formula(scope));
    const { records, lastLink, broken } = followLinks(scope, first, offset, end);
    scope.meter.spend(records.length);
    if (broken && scope.reference?.isRecording) return broken;
    const expected = itemsOf(wanted(scope));
    const [links, rightLinks] = [
      [...records, lastLink],
      [...expected, end],
    ];
    const index = links.findIndex((link, at) => link !== rightLinks[at]);
    if (index < 0) return broken ?? difference('The list', { items: records }, { items: expected });

    const field = linkField(offsetText, scope);
    const holder = records[index - 1];
    const wrong: WrongValue | undefined =
      index === 0
        ? locateFirst(scope, rightLinks[0])
        : {
            kind: 'word',
            byteAddress: holder + offset,
            expected: rightLinks[index],
            name: field.nameAt(holder),
          };
    const showLink = (link: number): string => (link === end ? showWord(link) : hex(link, 1));
    const [is, should] = [links[index], rightLinks[index]].map(showLink);
    let state = index === 0 ? 'starts at the wrong place' : 'takes a wrong turn';
    if (broken) state = records.includes(lastLink) ? 'never ends' : 'is broken';
    else if (records.length !== expected.length)
      state = `has ${counted(records.length, field.record)}, and should have ${expected.length}`;
    const shown = (items: Value): string => show(items, index, showLink);
    return {
      code: broken?.code,
      message: `The list from ${firstText} ${state}: ${wrong?.name ?? firstText} is ${is}, and should be ${should}.`,
      expected: shown({ items: expected }),
      actual: shown({ items: broken ? links : records }),
      wrong: wrong && [wrong],
    };
  };
}
