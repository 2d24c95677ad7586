import { join } from 'node:path';
import { expect, test } from 'vitest';
import { betalab, ROOT } from '../../support/cli';

const run = (...args) => betalab(['run', join(ROOT, 'assets/walkthroughs/hazards.asm'), ...args]);

test('--pipeline counts each design, as text and as JSON', () => {
  expect(run('--pipeline', 'bypass', '--json').json).toMatchObject({
    instructions: 83,
    pipeline: { cycles: 83 + 32 + 15 + 4, stalls: 32, annulled: 15 },
  });
  // Each turn waits three times for three cycles, and the first load waits for R1.
  expect(run('--pipeline', 'stall').stdout).toContain(
    'Pipeline: 248 cycles, 146 stalls, 15 annulled; CPI 2.99.',
  );
  expect(run('--pipeline', 'fast').status).toBe(2);
});

test('--profile counts instructions, stalls or misses', () => {
  expect(run('--profile').stdout).toMatch(/Profile of 83 instructions:[^]* 83 100% +83 100% +\(top level\)/);
  expect(run('--profile-by', 'stalls', '--json').json.profile).toMatchObject({
    total: 32,
    lines: [{ file: 'hazards.asm', line: 13, cost: 32 }],
  });
  const { cache, profile } = run('--profile-by', 'misses', '--cache', '4,16,2,lru,back', '--json').json;
  expect(profile.total).toBe(cache.readMisses + cache.writeMisses);
  expect(run('--profile-by', 'misses')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--cache'),
  });
});
