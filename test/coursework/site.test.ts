import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { betalab, scratchFolder } from '../support/cli';

test('a site holds hand-outs alone, keeps to its own server, and replaces only its own files', () => {
  const cwd = scratchFolder();
  const run = (...args) => betalab(args, { cwd });
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  const handouts = () => readdirSync(join(cwd, 'site/handouts'));
  run('template', 'a');
  writeFileSync(join(cwd, 'a/assignment.yaml'), read('a/assignment.yaml').replace('Counting', 'x"><script>'));
  expect(run('site', 'a', 'maze', '-o', 'site', '--json').json.assignments).toHaveLength(2);
  const names = handouts().flatMap((zip) =>
    Object.keys(unzipSync(readFileSync(join(cwd, 'site/handouts', zip)))),
  );
  expect(names).toContain('count.asm');
  expect(names.join()).not.toContain('private');
  expect(read('site/index.html')).toMatch(/default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/);
  expect(read('site/index.html')).not.toMatch(/<script>|(src|href)="(\/|http)/);
  expect(JSON.parse(read('site/manifest.json')).icons).toHaveLength(2);

  expect(run('site', 'a', '-o', 'site').status).toBe(0);
  expect(handouts()).toHaveLength(1);
  expect(run('site', 'a', 'a', '-o', 'site').stderr).toContain('Two assignments are titled');
  writeFileSync(join(cwd, 'site/index.html'), 'my course page');
  expect([run('site', '-o', 'site').status, read('site/index.html')]).toEqual([2, 'my course page']);
});
