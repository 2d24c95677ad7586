// An assignment as plain data, so that it can be sent to a worker thread.
import type { z } from 'zod';
import type { Diagnostic, Place } from '../beta/diagnostic';
import type { WrittenStep } from '../script/written-step';
import type { manifestSchema, testSchema } from './schema';

export const MANIFEST_FILE = 'assignment.yaml';
export const STATEMENT_FILE = 'statement.md';
/** Never handed out. */
export const PRIVATE_FOLDER = 'private/';
export const HIDDEN_TESTS_FILE = `${PRIVATE_FOLDER}tests.yaml`;
/** In a hand-out: the given files as they were handed out, and the values that `compare` needs. */
export const HANDOUT_FILE = 'handout.json';

/** The files of an assignment's folder, by their paths in it, with forward slashes. */
export type AssignmentFolder = ReadonlyMap<string, Uint8Array>;

/** `assignment.yaml`, with its defaults filled in. The schema says what each field means. */
export type Manifest = z.output<typeof manifestSchema>;

export interface Test extends Omit<z.output<typeof testSchema>, 'steps'> {
  /** Empty for a test of a built-in judge. */
  steps: WrittenStep[];
  /** It comes from `private/`: students may see its name and points, and nothing else of it. */
  hidden: boolean;
  /** Where it is written. */
  file: string;
  line: number;
}

export interface Assignment extends Omit<Manifest, 'version' | 'setup' | 'tests'> {
  /** Markdown. */
  statement?: string;
  /** Run before the steps of each test. */
  setup: WrittenStep[];
  /** The public ones, then the hidden ones. */
  tests: Test[];
  /** The sources that a check always takes from here, never from the student. `main` is among them, unless it is handed in. */
  given: Record<string, string>;
  /** The sources to hand in, as they lie beside the manifest: skeletons, or in a student's folder their work. */
  skeletons: Record<string, string>;
  /** The sources in `private/`, named without it. A hand-out has none. */
  reference?: Record<string, string>;
  /** What a hand-out has in place of the reference: packed values, by the fingerprint of their test. */
  recorded?: Record<string, string>;
}

/** Also true of a name in another letter case, which is the same folder on Windows and macOS. */
export function isPrivate(path: string): boolean {
  return path.toLowerCase().startsWith(PRIVATE_FOLDER);
}

export function isSource(path: string): boolean {
  return /\.(u?asm|inc|s)$/i.test(path);
}

/** The files that may be handed in. Those that must be come first. */
export function allowedFiles({ handIn, optional }: Pick<Manifest, 'handIn' | 'optional'>): string[] {
  return [...handIn, ...optional.map(({ file }) => file)];
}

export function assignmentMistake(
  { file, line = 1, column = 1 }: Partial<Place> & { file: string },
  message: string,
  remedy: string,
): Diagnostic {
  return { severity: 'error', code: 'assignment', file, line, column, message, remedy };
}
