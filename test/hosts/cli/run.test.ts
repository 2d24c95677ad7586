import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { mazeProgramFiles } from '../../support/maze';
import { betalab, ROOT, scratchFolder } from '../../support/cli';
import { CONFORMANCE, readJson } from '../../support/programs';

const WORKLOADS = join(ROOT, 'test/fixtures/workloads');
const run = (file, ...options) => betalab(['run', file, '--json', ...options], { cwd: CONFORMANCE });
const fileOf = (text) => join(scratchFolder({ 'main.asm': `.include beta.uasm\n${text}` }), 'main.asm');

test.each(Object.entries(readJson(join(WORKLOADS, 'expected.json'))))(
  "%s gives BSim's result",
  (file, { memorySha256, ...expected }) => {
    const memory = join(scratchFolder(), 'memory');
    const { status, json } = run(join(WORKLOADS, file), '--seed', String(expected.seed), '--memory', memory);
    expect([status, json]).toMatchObject([0, expected]);
    expect(hash('sha256', readFileSync(memory))).toBe(memorySha256);
  },
);

test.each(readJson(join(CONFORMANCE, 'expected-cache.json')))(
  "--cache $option gives BSim's counts",
  ({ file, option, cache }) => {
    expect(run(file, '--cache', option).json.cache).toEqual(cache);
  },
);

test.each([
  ['fault-divide.asm', [], 'fault', 'division-by-zero'],
  ['endless.asm', ['--max-steps', '1000'], 'limit', 'step-limit'],
  ['console.asm', ['--input', 'no full stop'], 'input', 'no-input'],
  ['error-undefined-symbol.asm', [], undefined, expect.any(String)],
])('%s exits with 1, and says where and why', (file, options, stop, code) => {
  const { status, json } = run(file, ...options);
  expect([status, json.stop, json.diagnostics]).toMatchObject([
    1,
    stop,
    [{ severity: 'error', code, file, line: expect.any(Number) }],
  ]);
});

test.each([
  ['missing.asm'],
  ['..'],
  ['random.asm', '--seed', '1.5'],
  ['random.asm', '--cache', '3,16,1,lru,back'],
  ['random.asm', '--cache', '4,16'],
])('bad usage exits with 2: %s %s %s', (...args) => {
  const { status, stderr } = run(...args);
  expect(status).toBe(2);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a HALT right after the last step allowed counts', () => {
  expect(run('runs-off-the-end.asm', '--max-steps', '1').json.stop).toBe('halt');
});

test('--checks adds warnings and changes no result', () => {
  const [plain, checked] = [[], ['--checks']].map((more) =>
    run('self-modifying.asm', '--seed', '1', ...more),
  );
  expect([checked.status, checked.json.diagnostics]).toMatchObject([
    0,
    [{ severity: 'warning', code: 'store-into-code', line: 8 }],
  ]);
  expect({ ...checked.json, seconds: 0, diagnostics: [] }).toEqual({ ...plain.json, seconds: 0 });
});

test('.verify is checked at HALT', () => {
  const verifying = (value) => run(fileOf(`CMOVE(5, R1) ST(R1, 64) HALT()\n.verify 64 1 ${value}`));
  expect(verifying(5).status).toBe(0);
  expect(verifying(6)).toMatchObject({
    status: 1,
    json: { stop: 'halt', diagnostics: [{ code: 'verify', line: 3 }] },
  });
});

test('the reported seed repeats a run, and --png shows its memory', () => {
  const cwd = scratchFolder(mazeProgramFiles());
  const { seed } = betalab(['run', 'main.asm', '--json', '--png', 'view.png'], { cwd }).json;
  expect(betalab(['run', 'main.asm', '--seed', String(seed), '--memory', 'memory'], { cwd }).stdout).toMatch(
    /^Halted after/,
  );
  const { width, height, data } = PNG.sync.read(readFileSync(join(cwd, 'view.png')));
  const memory = readFileSync(join(cwd, 'memory'));
  const pixels = Array.from({ length: width * height }, (_, pixel) => data[4 * pixel]);
  expect([width, height]).toEqual([256, 128]);
  expect(pixels).toEqual(pixels.map((_, pixel) => ((memory[pixel >> 3] >> (pixel & 7)) & 1 ? 0 : 255)));
});
