// The lines of the `lab` block that comes before the first step.
import type { LineForm } from '../script/grammar';

/** `name` is a file's, or one that the lab knows. `solutions` stand in for the files that students hand in. */
export interface ProgramSetting {
  kind: 'program';
  name: string;
  solutions: string[];
}

export type Setting = ProgramSetting | { kind: 'seed'; seed: number };

const unquoted = (name: string): string => name.trim().replace(/^"(.*)"$/, '$1');

// prettier-ignore
export const SETTINGS: LineForm<Setting>[] = [
  ['program NAME with FILES', /^program (\w+|assignment .+?) with (.+)$/, (name, files) => ({ kind: 'program', name, solutions: files.split(/, (?=.*\.)/).map(unquoted) })],
  ['program FILE', /^program (.+)$/, (name) => ({ kind: 'program', name: unquoted(name), solutions: [] })],
  ['seed NUMBER', /^seed (-?\d{1,9})$/, (seed) => ({ kind: 'seed', seed: Number(seed) })],
];
