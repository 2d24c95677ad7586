import { nearestName } from '../beta/assembler/mistakes/nearest';
import { Refusal } from '../base/refusal';

/** One way to write a line: as the manual shows it, as a pattern, and what its captured parts mean. */
export type Form<Meaning> = [usage: string, pattern: RegExp, read: (...parts: string[]) => Meaning];

const LONGEST_LINE = 500;

const firstWord = (text: string): string => text.split(' ')[0];

/** Reads a line by the first form that fits, or refuses with the forms that the writer most likely meant. */
export function readLine<Meaning>(text: string, forms: Form<Meaning>[], what: string): Meaning {
  if (text.length > LONGEST_LINE) throw new Refusal(`This line is longer than ${LONGEST_LINE} characters.`);
  for (const [, pattern, read] of forms) {
    const match = pattern.exec(text);
    if (match) return read(...match.slice(1));
  }
  const usages = forms.map(([usage]) => usage);
  const verbs = new Set(usages.map(firstWord));
  const verb = verbs.has(firstWord(text)) ? firstWord(text) : nearestName(firstWord(text), verbs);
  const likely = verb ? usages.filter((usage) => firstWord(usage) === verb) : usages;
  throw new Refusal(`"${text}" is not ${what}. Write ${listOf(likely.map((usage) => `"${usage}"`))}.`);
}

export function listOf(choices: string[]): string {
  return new Intl.ListFormat('en', { type: 'disjunction' }).format(choices);
}

/** A count that the writer gave, which must lie from 1 to `most`. */
export function countOf(digits: string, most: number, what: string): number {
  const count = Number(digits);
  if (count < 1 || count > most) throw new Refusal(`${what} must be from 1 to ${most}.`);
  return count;
}
