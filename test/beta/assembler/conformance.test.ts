import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../support/cli';
import { assembleFiles } from './support';

describe("BSim's results", () => {
  const folder = join(ROOT, 'test/fixtures/conformance');
  const cases = Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')));

  test.each(cases)('%s', (name, { size, imageSha256, errorOnLine, warningsOnLines = [] }) => {
    const { program, diagnostics } = assembleFiles({ 'main.asm': readFileSync(join(folder, name), 'utf8') });
    if (errorOnLine) {
      expect(program).toBeUndefined();
      expect(diagnostics).toMatchObject([
        { severity: 'error', file: 'main.asm', remedy: expect.any(String) },
      ]);
      expect(errorOnLine).toContain(diagnostics[0].line);
      return;
    }
    expect(program?.image.length).toBe(size);
    expect(createHash('sha256').update(program!.image).digest('hex')).toBe(imageSha256);
    // Two cases also record what becomes of a constant that is too wide.
    warningsOnLines = { 'encodings.asm': [5], 'alu-edges.asm': [17] }[name] ?? warningsOnLines;
    expect(diagnostics.map(({ line }) => line)).toEqual(warningsOnLines);
  });
});
