import { Refusal } from '../base/refusal';
import { hex } from '../beta/architecture';
import { judgeCheckoff, unmetExpectations } from '../beta/checkoff';
import { equality, nameOf } from './equality';
import { compileItems, compileValue, compileWord } from './expression';
import type { Formula } from './expression';
import { drawsNumbers } from './functions';
import { mapForms, readLine, splitOutside } from './grammar';
import type { LineForm } from './grammar';
import { WRONG_RESULT } from './mismatch';
import type { Mismatch, WrongValue } from './mismatch';
import type { Scope } from './scope';
import { itemsOf, show, showWord } from './values';
import type { Value } from './values';

/** Says how it is false of the machine now, or nothing if it holds. */
export type Claim = Formula<Mismatch | undefined>;

/** A claim that has no more to say than whether it holds. */
export type PlainClaim = Formula<boolean>;

const RELATIONS: Record<string, (found: string, wanted: string) => boolean> = {
  'does not contain': (found, wanted) => !found.includes(wanted),
  contains: (found, wanted) => found.includes(wanted),
  'starts with': (found, wanted) => found.startsWith(wanted),
  'ends with': (found, wanted) => found.endsWith(wanted),
};

const notTrue = (claim: string): string => `It is not true here that ${claim}.`;

/** `and` joins claims. `plainClaims` are those that a vocabulary adds. */
export function compileClaim(text: string, plainClaims: LineForm<PlainClaim>[]): Claim {
  // What opens as a worded claim does is no condition, and is refused with the forms that it comes close to.
  const openings = ['the', ...plainClaims.map(([usage]) => usage.split(' ')[0])];
  const forms = (part: string): LineForm<Claim>[] => [
    ...mapForms(
      plainClaims,
      (holds): Claim =>
        (scope) =>
          holds(scope) ? undefined : { message: notTrue(part) },
    ),
    ['the checkoff passes', /^the checkoff passes$/, () => checkoff],
    ['the output is "TEXT"', /^the output (.+)$/, (rest) => comparison(`output() ${rest}`)],
    ['CONDITION', new RegExp(`^(?!(?:${openings.join('|')}) )(.+)$`), comparison],
  ];
  const claims = splitOutside(text, ' and ').map((part) => readLine(part, forms(part), 'a claim'));
  return (scope) => {
    for (const claim of claims) {
      const mismatch = claim(scope);
      if (mismatch) return mismatch;
    }
    return undefined;
  };
}

function checkoff({ machine: { program, memory, terminal } }: Scope): Mismatch | undefined {
  const result = judgeCheckoff(program, { memory, output: terminal.output });
  if (!result)
    throw new Refusal(
      'The program has no checkoff. Put its .tcheckoff or .pcheckoff line into a given file.',
    );
  if (result.passed) return undefined;
  const wrong = unmetExpectations(program, memory).map(({ byteAddress, value }): WrongValue => ({
    kind: 'word',
    byteAddress,
    expected: value | 0,
  }));
  return { code: 'checkoff', message: result.message, remedy: result.remedy, wrong };
}

function comparison(text: string): Claim {
  const [subject, expected] = splitOutside(text, ' is ');
  if (expected?.startsWith('not ')) {
    const isEqual = equality(subject, compileItems(expected.slice('not '.length)));
    return (scope) => (isEqual(scope) ? undefined : { message: notTrue(text) });
  }
  if (expected !== undefined) return equality(subject, compileItems(expected));
  for (const [relation, holds] of Object.entries(RELATIONS)) {
    const [whole, part] = splitOutside(text, ` ${relation} `);
    if (part === undefined) continue;
    const [found, wanted] = [compileValue(whole), compileItems(part)];
    const spelled = (value: Value): string =>
      `,${itemsOf(value)
        .map((item) => `${item},`)
        .join('')}`;
    return (scope) => {
      const [actual, piece] = [found(scope), wanted(scope)];
      if (holds(spelled(actual), spelled(piece))) return undefined;
      const should = relation === 'does not contain' ? 'not contain' : relation.replace(/s\b/, '');
      return {
        message: `${nameOf(whole)} should ${should} ${show(piece)}.`,
        expected: `${relation} ${show(piece)}`,
        actual: show(actual, relation === 'ends with' ? Infinity : 0),
      };
    };
  }
  return condition(text);
}

/** Of a plain comparison that is false, it tells what each side is. */
function condition(text: string): Claim {
  const test = compileWord(text);
  const isCompound = ['&&', '||', '?'].some((operator) => splitOutside(text, operator).length > 1);
  const operator = ['==', '!=', '<=', '>=', ' < ', ' > '].find(
    (sign) => splitOutside(text, sign).length === 2,
  );
  // A side is worked out a second time, so it must not draw a number, or take one of the reference's.
  const isRepeatable = (side: string): boolean => !drawsNumbers(side) && !/\breference ?\(/.test(side);
  const sides = operator && !isCompound ? splitOutside(text, operator) : [];
  const told = sides
    .filter((side) => isRepeatable(side) && !/^-?\d\w*$/.test(side))
    .map((side) => ({ side, value: compileWord(side) }));
  const isEquation = operator === '==' && sides.length === 2 && sides.every(isRepeatable);
  const equation = isEquation ? equality(sides[0], compileWord(sides[1])) : undefined;
  return (scope) => {
    if (test(scope) !== 0) return undefined;
    const found = told.map(({ side, value }) => {
      const word = value(scope);
      return ` ${side} is ${showWord(word).startsWith('0x') ? hex(word, 1) : `${word} (${hex(word, 1)})`}.`;
    });
    const isAboutResult = told.some(({ side }) => side === scope.resultName || side === 'R0');
    return {
      wrong: isAboutResult ? WRONG_RESULT : undefined,
      ...equation?.(scope),
      message: notTrue(text) + found.join(''),
    };
  };
}
