import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { betalab, canLink, ROOT, scratchFolder } from '../../support/cli';

const PROGRAM = `.include beta.uasm
go:	PUSH(R1) | keep it
	STORAGE(6)
end:	LONG(-2) 7
`;

function asm(args, files = { 'main.asm': PROGRAM }) {
  const cwd = scratchFolder(files);
  const result = betalab(['asm', ...args], { cwd });
  return Object.assign(result, { read: (name) => readFileSync(join(cwd, name)), cwd });
}

test('the default is the raw image, on standard output or in a file', () => {
  const image = `0400bdc3fcff3d64${'00'.repeat(24)}feffffff07`;
  expect(asm(['main.asm']).bytes.toString('hex')).toBe(image);
  const { status, stdout, read } = asm(['main.asm', '-o', 'out.bin']);
  expect([status, stdout, read('out.bin').toString('hex')]).toEqual([0, '', image]);
});

test.each([
  ['contents', '\n+ 0xc3bd0004 0x643dfffc 0x0 0x0 0x0 0x0 0x0 0x0\n+ 0xfffffffe 0x7\n'],
  ['logisim', 'v2.0 raw\n c3bd0004 643dfffc 0 0 0 0 0 0\n fffffffe 7\n'],
  [
    'coe',
    `memory_initialization_radix=16;\nmemory_initialization_vector=\nc3bd0004,\n643dfffc,\n${'00000000,\n'.repeat(6)}fffffffe,\n00000007,\n0;\n`,
  ],
  [
    'listing',
    `Address  Word      Meaning                       Source

go:
00000    c3bd0004  ADDC(SP, 4, SP)               main.asm:2  go:\tPUSH(R1) | keep it
00004    643dfffc  ST(R1, -4, SP)
00008              6 reserved words

end:
00020    fffffffe  -2                            main.asm:4  end:\tLONG(-2) 7
00024    00000007  7

Labels
00020    end
00000    go
`,
  ],
])('--format %s', (format, text) => {
  expect(asm(['main.asm', '--format', format]).stdout).toBe(text);
});

test('--json has the size, the symbols and the warnings', () => {
  const { status, json } = betalab(['asm', join(ROOT, 'test/fixtures/conformance/suspicious.asm'), '--json']);
  expect(status).toBe(0);
  expect(json).toMatchObject({ size: 36, symbols: { SP: 29 } });
  expect(json.diagnostics.map(({ line }) => line)).toEqual([3, 4, 5, 6, 7, 8, 9, 10]);
});

test('a program with errors exits with 1, and writes nothing', () => {
  const files = { 'main.asm': '.include beta.uasm\n  BR(lost)' };
  const { status, stdout, stderr, cwd } = asm(['main.asm', '-o', 'out.bin'], files);
  expect([status, stdout, existsSync(join(cwd, 'out.bin'))]).toEqual([1, '', false]);
  expect(stderr).toContain('main.asm:2:6: error: lost is not defined.');
  expect(asm(['main.asm', '--json'], files)).toMatchObject({
    status: 1,
    json: { size: null, diagnostics: [{ severity: 'error', file: 'main.asm', line: 2, column: 6 }] },
  });
});

test.each([
  [['lost.asm']],
  [[join(ROOT, 'assets/icons')]],
  [['main.asm', '--format', 'elf']],
  [['main.asm', '-o', 'no/such/folder']],
])('%j exits with 2', (args) => {
  const { status, stderr } = asm(args);
  expect(status).toBe(2);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('the output never replaces a source, also through a link', () => {
  const cwd = scratchFolder({ 'main.asm': '.include part.asm', 'part.asm': '1' });
  if (canLink()) symlinkSync('part.asm', join(cwd, 'link'));
  for (const output of ['main.asm', canLink() ? 'link' : 'part.asm']) {
    expect(betalab(['asm', 'main.asm', '-o', output], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('overwrite'),
    });
  }
  expect(readFileSync(join(cwd, 'part.asm'), 'utf8')).toBe('1');
});
