import { distance } from 'fastest-levenshtein';
import { isRegisterName } from '../standard-macros';
import type { Mistake, Span } from '../syntax';

const LONGEST_COMPARED = 64;
const MOST_GUESSES = 3;

/** The candidate that `name` is most likely a typing error for, if any is close. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  return nearestNames(name, candidates)[0];
}

/** The candidates that take the fewest edits, whatever their case. The closest in case comes first. */
function nearestNames(name: string, candidates: Iterable<string>): string[] {
  if (name.length > LONGEST_COMPARED) return [];
  const lowerCase = name.toLowerCase();
  const letters = sorted(lowerCase);
  let fewest = Math.min(3, Math.floor(name.length / 3));
  let nearest: string[] = [];
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > fewest) continue;
    const other = candidate.toLowerCase();
    let edits = distance(lowerCase, other);
    // Two letters that changed places count as one edit.
    if (edits === 2 && sorted(other) === letters) edits = 1;
    if (edits < fewest) [nearest, fewest] = [[], edits];
    if (edits === fewest) nearest.push(candidate);
  }
  return nearest.sort((a, b) => distance(name, a) - distance(name, b));
}

export interface Guess {
  names: string[];
  /** There is one name, and what was written can hardly mean anything else. */
  isSure: boolean;
}

/** `isSlip` tells a typing error from a name that is only similar. */
export function guessName(
  name: string,
  candidates: Iterable<string>,
  isSlip: (written: string, meant: string) => boolean = isTypingError,
): Guess {
  const nearest = nearestNames(name, candidates);
  // Registers have a name in each case, and either will do.
  const names = nearest.filter(
    (candidate, index) =>
      !isRegisterName(candidate) ||
      nearest.findIndex((other) => other.toLowerCase() === candidate.toLowerCase()) === index,
  );
  return { names: names.slice(0, MOST_GUESSES), isSure: names.length === 1 && isSlip(name, names[0]) };
}

/** The remedy that a guess gives, with a fix if it is sure. */
export function suggest(
  { names, isSure }: Guess,
  place: Span,
  otherwise: string,
): Pick<Mistake, 'remedy' | 'fix'> {
  if (names.length === 0) return { remedy: otherwise };
  const remedy = `Did you mean ${names.join(' or ')}?`;
  return isSure
    ? { remedy, fix: { title: `Write ${names[0]}`, place, text: names[0] } }
    : { remedy: `${remedy} ${otherwise}`.trim() };
}

/**
 * One letter is missing, extra, wrong or swapped with the next. Not so for names that programs use side by side:
 * `loop1` and `loop2`, `end_x` and `end_y`, `row` and `rows`.
 */
export function isTypingError(written: string, meant: string): boolean {
  const { before, typed, intended, after } = difference(written, meant);
  if (/\d/.test(typed + intended)) return false;
  if (isSwap(typed, intended)) return true;
  if (typed.length > 1 || intended.length > 1) return false;
  const isDoubled = before.endsWith(typed + intended);
  const isWholeWord = /(^|_)$/.test(before) && /^(_|$)/.test(after);
  return isDoubled || !(isWholeWord || after === '');
}

/** Stricter, for instructions and directives, where another letter makes another operation: AND, NAND; LD, LDB. */
export function isMistypedKeyword(written: string, meant: string): boolean {
  const { before, typed, intended } = difference(written, meant);
  const isDoubled = intended === '' && typed.length === 1 && before.endsWith(typed);
  return (typed === '' && intended.length <= 1) || isDoubled || isSwap(typed, intended);
}

const isSwap = (typed: string, intended: string): boolean =>
  typed.length === 2 && intended === typed[1] + typed[0];

/** Where two names differ, apart from case. */
function difference(
  written: string,
  meant: string,
): Record<'before' | 'typed' | 'intended' | 'after', string> {
  const [a, b] = [written, meant].map((name) => name.toLowerCase());
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return {
    before: a.slice(0, start),
    typed: a.slice(start, a.length - end),
    intended: b.slice(start, b.length - end),
    after: a.slice(a.length - end),
  };
}

function sorted(text: string): string {
  return [...text].sort().join('');
}
