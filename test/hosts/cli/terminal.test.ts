import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BETALAB, betalab, ROOT, scratchFolder } from '../../support/cli';

const KERNEL = join(ROOT, 'assets/walkthroughs/kernel.uasm');
const fileOf = (text, include = 'beta.uasm') =>
  join(scratchFolder({ 'main.asm': `.include ${include}\n${text}` }), 'main.asm');
const ECHO =
  ".options tty\nCMOVE('?', R0) WRCHAR()\nnext: RDCHAR() WRCHAR() CMPEQC(R0, '.', R1) BF(R1, next) HALT()";

/** Starts a run whose standard input stays open. */
function start(...args) {
  const child = spawn(process.execPath, [BETALAB, 'run', ...args]);
  onTestFinished(() => void child.kill());
  let printed = '';
  child.stdout.on('data', (bytes) => (printed += bytes));
  const hasPrinted = (text) => expect.poll(() => printed, { timeout: 20_000 }).toContain(text);
  return { child, hasPrinted, status: once(child, 'exit').then(([status]) => status) };
}

describe('standard input', () => {
  test('a prompt shows before its answer is given, and the run ends while the pipe is open', async () => {
    const { child, hasPrinted, status } = start(fileOf(ECHO));
    await hasPrinted('?');
    child.stdin.write('12\r');
    await hasPrinted('?12\n');
    child.stdin.write('\né.');
    await hasPrinted('?12\né.\nHalted');
    expect(await status).toBe(0);
  });

  test.each([
    ['has no console', 'HALT()'],
    ['never reaches its RDCHAR', '.options tty\nCMOVE(user, R1) JMP(R1)\nuser: BR(user) RDCHAR()'],
  ])('an open pipe does not hold up a program that %s', async (_, text) => {
    const { hasPrinted } = start(fileOf(text), '--max-steps', '5000000');
    await hasPrinted(' after ');
  });

  test('its end is an error for a program that waits, and --quiet leaves the output alone', () => {
    expect(betalab(['run', fileOf(ECHO), '--quiet'], { input: '\uFEFFab' })).toMatchObject({
      status: 1,
      stdout: '?ab',
      stderr: expect.stringContaining('no-input'),
    });
  });

  test('more than a pipe holds arrives whole', () => {
    const input = `${'0123456789\n'.repeat(20_000)}.`;
    expect(betalab(['run', fileOf(ECHO), '-q'], { input }).stdout).toBe(`?${input}`);
  });

  test('a kernel gets each key, piped or from --input, at the same steps', () => {
    const line = 'more keys than the ring of the kernel holds\n';
    const args = ['run', KERNEL, '--json', '--checks', '--max-steps', '1000000'];
    const [piped, given] = [betalab(args, { input: line }), betalab([...args, '--input', line])].map(
      ({ json }) => json,
    );
    expect(piped).toMatchObject({
      output: `> ${line.toUpperCase()}> `,
      diagnostics: [{ code: 'step-limit' }],
    });
    expect([piped.pc, piped.registers]).toEqual([given.pc, given.registers]);
  });

  test.each(['beta.uasm', '"beta.uasm"'])('without tty a key interrupts nothing, with %s', (include) => {
    const file = fileOf('CMOVE(user, R1) JMP(R1) HALT() HALT() HALT() HALT()\nuser: BR(user)', include);
    const { json } = betalab(['run', file, '--json', '--input', 'ab', '--max-steps', '100000']);
    expect([json.stop, json.pc]).toEqual(['limit', 24]);
  });
});

describe('checkoffs', () => {
  // "ok" hashes to 3548, and the .verify line adds up to (64 + 7) + 2 × (68 + 9) = 225.
  const PRINT = ".options tty\nCMOVE('o', R0) WRCHAR() CMOVE('k', R0) WRCHAR()\n";
  const memory = (sum, second) =>
    `.pcheckoff "http://server.invalid" "Lab" ${sum}\n.verify 64 2 7 9\nCMOVE(${second}, R1) ST(R1, 68)\nend: BR(end)\n. = 64\nLONG(7) LONG(0)`;
  const text = (sum, rest) => `.tcheckoff "http://server.invalid" "Lab" ${sum}\n${PRINT}${rest}`;

  // prettier-ignore
  test.each([
    ["Java's sum of a text", text(3548 + 36038, 'HALT()'), 0, 'is passed'],
    ["the browser's, and a branch to itself", text(3548 + 36036, 'BEQ(R0, .) BR(.)'), 0, 'Halted after 5 instructions'],
    ['a longer endless loop', text(3548 + 36036, 'a: BR(b)\nb: BR(a)'), 0, 'is passed'],
    ['another text', text(1, 'BR(.)'), 1, 'It ends with "ok"'],
    ['a line break too many', text(3548 + 36036, "CMOVE('\\n', R0) WRCHAR() HALT()"), 1, 'one too many'],
    ['the right memory', memory(225 + 36036, 9), 0, 'all 2 words'],
    ['a wrong word', memory(225 + 36038, 8), 1, 'The word at 0x44 should be 0x00000009, and is 0x00000008'],
    ['edited .verify lines', memory(226 + 36036, 9), 1, 'edited'],
  ])('%s', (_, source, status, words) => {
    for (const include of ['beta.uasm', '"beta.uasm"']) {
      const result = betalab(['run', fileOf(source, include), '--max-steps', '100000']);
      expect([result.status, result.stdout]).toEqual([status, expect.stringContaining(words)]);
    }
  });
});

test('a second checkoff does not take the place of the first', () => {
  const { status, stdout } = betalab(['run', fileOf('.tcheckoff "" "Lab" 5\n.tcheckoff "" "Lab" 0\nHALT()')]);
  expect([status, stdout]).toEqual([1, expect.stringContaining('two different checkoffs')]);
});

test('--simulator fixes the machine', () => {
  const file = fileOf('XNORC(R31, 5, R1) BR(. + 4) HALT()');
  const { diagnostics, registers } = betalab(['run', file, '--json', '--simulator', 'mit-java']).json;
  expect([diagnostics, registers[1]]).toEqual([[], 0xfffffffa]);
  expect(betalab(['asm', file, '--simulator', 'course']).status).toBe(1);
});
