import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, search, targetOf } from '../src-renderer/shell/manual/pages';
import { ROOT } from './support/cli';

const linksOn = ({ tokens }) =>
  tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);

test('every link in the manual leads to a heading or a file', () => {
  const broken = PAGES.flatMap((page) =>
    linksOn(page)
      .filter((address) => !/^https?:/.test(address))
      .filter((address) => {
        const target = targetOf(page, address);
        if (!target) return !existsSync(join(ROOT, dirname(page.path), address));
        const { sections } = PAGES.find(({ path }) => path === target.path);
        return target.anchor && !sections.some(({ anchor }) => anchor === target.anchor);
      })
      .map((address) => `${page.path}: ${address}`),
  );
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  const [readme, ...others] = PAGES;
  const linked = linksOn(readme).map((address) => targetOf(readme, address)?.path);
  expect(others.map(({ path }) => path).filter((path) => !linked.includes(path))).toEqual([]);
});

test('a search finds a section by its words, in any case', () => {
  expect(search('Annulled FETCH')).toContainEqual(
    expect.objectContaining({ path: 'docs/timing.md', anchor: 'its-rules' }),
  );
});
