// Nothing that students are given may hold an assignment's reference, or its hidden tests.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli';
import { leaksIn } from './support/leaks';

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

test('the search finds a reference as text, as a string in a script, and as bytes', () => {
  const path = join(ROOT, 'assets/assignments/sorting/private/sort.asm');
  const text = readFileSync(path, 'utf8');
  expect(leaksIn(Buffer.from(text.replaceAll(/\|.*/g, '')))).toEqual(['sorting/private/sort.asm']);
  expect(leaksIn(Buffer.from(JSON.stringify(text)))).toEqual(['sorting/private/sort.asm']);
  const image = execSync(
    `"${process.execPath}" out/main/betalab.js asm assets/assignments/sorting --format bin`,
    {
      cwd: ROOT,
    },
  );
  for (const form of [image, image.toString('base64'), image.toString('hex')]) {
    expect(leaksIn(Buffer.from(form))).toContain('sorting, assembled');
  }
});

test('neither the build nor the package holds one', () => {
  const [{ files }] = JSON.parse(
    execSync('npm pack --dry-run --json --ignore-scripts', { cwd: ROOT, stdio: 'pipe' }),
  );
  const packed = files.map(({ path }) => join(ROOT, path));
  const built = ['main', 'preload', 'renderer', 'web'].flatMap((folder) =>
    filesUnder(join(ROOT, 'out', folder)),
  );
  expect(packed.length).toBeGreaterThan(built.length);
  const leaks = [...new Set([...packed, ...built])].flatMap((path) =>
    leaksIn(readFileSync(path)).map((secret) => `${path} holds ${secret}`),
  );
  expect(leaks).toEqual([]);
});
