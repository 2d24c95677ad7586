// The expected results are those of MIT's browser BSim, with one key typed every 20,000 steps.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Machine } from '../../../src-main/beta/machine/machine';
import { Cache } from '../../../src-main/beta/timing/cache';
import { ROOT } from '../../support/cli';
import { programOfFile, readJson } from '../../support/programs';

const FOLDER = join(ROOT, 'test/fixtures/browser-machine');
const programIn = (file) => programOfFile(readFileSync(join(FOLDER, file), 'utf8'));

describe.each(['never', 'at-once'])('with translation %s', (translation) => {
  test.each(Object.entries(readJson(join(FOLDER, 'expected.json'))))('%s', (file, expected) => {
    const machine = new Machine(programIn(file), { seed: 1, translation });
    machine.queueKeys('a\r');
    expect({
      stop: machine.run(200_000),
      // The browser counts the instruction that it stops at.
      cycles: machine.cycles + 1,
      pc: machine.pc >>> 0,
      registers: [...Uint32Array.from(machine.registers)],
      output: machine.terminal.output,
    }).toEqual(expected);
  });

  test('RANDOM writes its own Rc', () => {
    const source = '.include "beta.uasm"\nagain: LONG((5 << 21) + 6) BR(again)';
    const machine = new Machine(programOfFile(source), { seed: 42, translation });
    machine.run(1000);
    expect([machine.registers[0], machine.registers[5] !== 0]).toEqual([0, true]);
  });
});

test.each([
  ['lru', true, [79_901, 146, 15_965, 21, 15_981, 2, 114_194]],
  ['fifo', false, [79_902, 145, 15_964, 22, 15_981, 2, 273_705]],
])('its %s cache sees physical addresses, and counts fetches apart', (replacement, writeBack, expected) => {
  const cache = new Cache({ wordsPerLine: 2, lines: 8, ways: 2, replacement, writeBack });
  const machine = new Machine(programIn('segments.uasm'), { seed: 1, timingModels: [cache] });
  machine.run(Infinity);
  const [fetchHits, fetchMisses, readHits, readMisses, writeHits, writeMisses, cycles] = expected;
  expect(cache.report(machine, true).counts).toEqual({
    fetchHits,
    fetchMisses,
    readHits,
    readMisses,
    writeHits,
    writeMisses,
    cycles,
  });
});
