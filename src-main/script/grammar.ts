import { Refusal } from '../base/refusal';
import { nearestName } from '../beta/assembler/mistakes/nearest';

/** One way to write a line: as the manual shows it, as a pattern, and what its captured parts mean. */
export type LineForm<Meaning> = [usage: string, pattern: RegExp, read: (...parts: string[]) => Meaning];

const LONGEST_LINE = 2000;
const MOST_FORMS_TOLD = 12;
const QUOTED = /"(?:[^"\\]|\\.)*"|“[^”]*”|'(?:[^'\\]|\\.)'/g;

const firstWord = (text: string): string => text.split(' ')[0];

/** Reads a line by the first form that fits, or refuses with the forms that the writer most likely meant. */
export function readLine<Meaning>(text: string, forms: LineForm<Meaning>[], what: string): Meaning {
  if (text.length > LONGEST_LINE)
    throw new Refusal(`This line is longer than ${LONGEST_LINE} characters. Split it into several.`);
  for (const [, pattern, read] of forms) {
    const match = pattern.exec(text);
    if (match) return read(...match.slice(1));
  }
  const usages = forms.map(([usage]) => usage);
  const verbs = new Set(usages.map(firstWord));
  if (verbs.has('let') && /^\w+ ?=[^=]/.test(text))
    throw new Refusal(`"${text}" is not ${what}. Put "let" before it for a name, or "set" for a register.`);
  const written = firstWord(text);
  const verb = verbs.has(written)
    ? written
    : (nearestName(written, verbs) ?? [...verbs].find((known) => known.startsWith(written.slice(0, 4))));
  const likely = verb ? usages.filter((usage) => firstWord(usage) === verb) : usages;
  const advice =
    likely.length > MOST_FORMS_TOLD
      ? `Start with ${listOf([...verbs].sort())}.`
      : `Write ${listOf(likely.map((usage) => `"${usage}"`))}.`;
  throw new Refusal(`"${text}" is not ${what}. ${advice}`);
}

/** The same forms, with each meaning made into another. */
export function mapForms<From, To>(forms: LineForm<From>[], convert: (meaning: From) => To): LineForm<To>[] {
  return forms.map(([usage, pattern, read]) => [usage, pattern, (...parts) => convert(read(...parts))]);
}

/** Single spaces, except in quotes. */
export function evenSpaces(text: string): string {
  return text.trim().replace(/("[^"]*")|\s+/g, (_, quoted?: string) => quoted ?? ' ');
}

/** Splits at each `separator` that stands in neither quotes nor brackets. */
export function splitOutside(text: string, separator: string): string[] {
  const masked = text.replace(QUOTED, (quoted) => '"'.repeat(quoted.length));
  const parts: string[] = [];
  let [start, depth] = [0, 0];
  for (let index = 0; index < masked.length; index++) {
    if ('(['.includes(masked[index])) depth++;
    else if (')]'.includes(masked[index])) depth--;
    else if (depth === 0 && index >= start && masked.startsWith(separator, index)) {
      parts.push(text.slice(start, index).trim());
      start = index + separator.length;
    }
  }
  return [...parts, text.slice(start).trim()];
}

/** What stands between the parentheses of a call, which may be nothing. */
export const splitArguments = (list = ''): string[] => (list.trim() ? splitOutside(list, ',') : []);

export function listOf(choices: string[]): string {
  return new Intl.ListFormat('en', { type: 'disjunction' }).format(choices);
}

/** A count that the writer gave, which must lie from 1 to `most`. */
export function countOf(digits: string, most: number, what: string): number {
  const count = Number(digits);
  if (count < 1 || count > most) throw new Refusal(`${what} must be from 1 to ${most}. Write another.`);
  return count;
}

export function didYouMean(name: string, candidates: Iterable<string>): string {
  const meant = nearestName(name, candidates);
  return meant ? ` Did you mean ${meant}?` : '';
}
