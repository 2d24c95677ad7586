import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { HANDOUT_FILE, isPrivate } from '../../src-main/assignment/assignment';
import { assignmentOrRefuse, readAssignment } from '../../src-main/assignment/read';
import { readerOf } from '../../src-main/checking/build';
import { handoutFileOf } from '../../src-main/checking/tests/handout';
import { runTests } from '../../src-main/checking/tests/run-tests';

export const HEAD = 'version: 1\ntitle: Trial\nmain: main.asm\nhandIn: [work.asm]\n';
export const MAIN = '.include beta.uasm\nHALT()\n.include work.asm\n';

export function folderOf(texts: Record<string, string | Uint8Array>) {
  const all = Object.entries({ 'main.asm': MAIN, 'work.asm': '', ...texts });
  return new Map(all.map(([name, text]) => [name, typeof text === 'string' ? Buffer.from(text) : text]));
}

export const assignmentOf = (texts) => assignmentOrRefuse(folderOf(texts));

export const mistakesOf = (texts) =>
  readAssignment(folderOf(texts)).mistakes.map(
    ({ file, line, message, remedy }) => `${file}:${line}: ${message} ${remedy}`,
  );

/** An assignment's folder as it lies on disk, `private/` included. */
export function readFolder(path: string) {
  const names = readdirSync(path, { recursive: true }).map((name) => String(name).replaceAll('\\', '/'));
  const files = names.filter((name) => statSync(join(path, name)).isFile());
  return new Map<string, Uint8Array>(files.map((name) => [name, readFileSync(join(path, name))]));
}

/** What students get of a folder. */
export function handoutOf(folder) {
  const files = [...folder].filter(([name]) => !isPrivate(name));
  const record = Buffer.from(handoutFileOf(assignmentOrRefuse(folder)));
  return new Map<string, Uint8Array>([...files, [HANDOUT_FILE, record]]);
}

export const outcomeOf = (assignment, files, options = {}) => runTests(assignment, readerOf(files), options);

/** A text with one stretch replaced, which must be there. */
export function changed(text: string, from: string, to: string) {
  if (!text.includes(from)) throw new Error(`There is no "${from}" to change.`);
  return text.replace(from, to);
}
