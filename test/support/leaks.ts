import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assemble } from '../../src-main/beta/assembler/assemble';
import { placeOfWord } from '../../src-main/beta/program';
import { ROOT } from './cli';

const ASSIGNMENTS = join(ROOT, 'assets/assignments');
/** Shorter stretches are idioms, which honest programs share. */
const LINES = 14;
const WORDS = 24;

/** Without comments or white space, be it written out or escaped in a script. */
const squeezed = (text) =>
  text
    .replaceAll('\\n', '\n')
    .replaceAll(/(\||#).*/g, '')
    .replaceAll(/\s|\\[t"']|["']/g, '');

function stretchesOf(items, length) {
  const starts = Array.from({ length: Math.max(1, items.length - length + 1) }, (_, start) => start);
  return starts
    .filter((start) => start % (length / 2) === 0)
    .map((start) => items.slice(start, start + length));
}

function secretsOf(assignment) {
  const folder = join(ASSIGNMENTS, assignment);
  const names = readdirSync(join(folder, 'private'));
  const read = (name) => readFileSync(join(folder, names.includes(name) ? 'private' : '', name), 'utf8');
  const texts = names.map((name) => ({
    name: `${assignment}/private/${name}`,
    squeezed: stretchesOf(read(name).split('\n').map(squeezed).filter(Boolean), LINES).map((lines) =>
      lines.join(''),
    ),
    raw: [],
  }));
  const { program } = assemble('main.asm', (name) => (name === 'beta.uasm' ? undefined : read(name)));
  const image = Buffer.from(program.image);
  const words = [...program.wordKinds.keys()].filter((word) =>
    names.includes(placeOfWord(program, word)?.file),
  );
  const raw = stretchesOf(words, WORDS).flatMap(([first]) => {
    const bytes = image.subarray(4 * first, 4 * (first + WORDS));
    // Base 64 spells the same bytes in three ways, by where they start.
    const inBase64 = [0, 1, 2].map((skip) => bytes.subarray(skip, skip + 90).toString('base64'));
    return [bytes, bytes.toString('hex'), ...inBase64];
  });
  return [...texts, { name: `${assignment}, assembled`, squeezed: [], raw }];
}

const SECRETS = readdirSync(ASSIGNMENTS).flatMap(secretsOf);

/** What a file's bytes hold of the shipped assignments' private folders. */
export function leaksIn(bytes: Buffer): string[] {
  const text = squeezed(bytes.toString());
  return SECRETS.filter(
    ({ squeezed, raw }) =>
      squeezed.some((part) => text.includes(part)) || raw.some((part) => bytes.includes(part)),
  ).map(({ name }) => name);
}
