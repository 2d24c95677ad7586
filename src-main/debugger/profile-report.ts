// A profile in the user's terms: lines and procedures' names.
import type { Place } from '../beta/diagnostic';
import { placeOfWord } from '../beta/program';
import type { Program } from '../beta/program';
import type { Profile, ProfileCost } from '../beta/timing/profile';
import { nameOfAddress } from './naming';

export interface ProfileReport {
  cost: ProfileCost;
  total: number;
  /** The costliest first. A macro's instructions count on the line that calls it. */
  lines: { file: string; line: number; cost: number }[];
  /** By own cost, the highest first. */
  procedures: { name: string; place: Place | null; calls: number; own: number; total: number }[];
}

const OUTSIDE_ANY_CALL = '(top level)';

export function profileReport(program: Program, profile: Profile): ProfileReport {
  const counts = profile.report();
  const { files, fileIndexes, lines } = program.sourceMap;
  const byLine = new Map<number, ProfileReport['lines'][number]>();
  counts.byWord.forEach((wordCost, wordIndex) => {
    const line = lines[wordIndex];
    if (wordCost === 0 || line === 0) return;
    const key = line * files.length + fileIndexes[wordIndex];
    const entry = byLine.get(key) ?? { file: files[fileIndexes[wordIndex]], line, cost: 0 };
    entry.cost += wordCost;
    byLine.set(key, entry);
  });
  const procedures = counts.procedures.map(({ entry, ...costs }) => ({
    name: entry === null ? OUTSIDE_ANY_CALL : nameOfAddress(program, 4 * entry),
    place: placeOfWord(program, entry ?? 0) ?? null,
    ...costs,
  }));
  return {
    cost: profile.settings.cost,
    total: counts.total,
    lines: [...byLine.values()].sort((a, b) => b.cost - a.cost),
    procedures: procedures.sort((a, b) => b.own - a.own),
  };
}
