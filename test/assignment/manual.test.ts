// The manual's manifests, each with the sources of test/fixtures/assignments.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { assignmentOrRefuse } from '../../src-main/assignment/read';
import { FUNCTIONS } from '../../src-main/script/functions';
import { RIGHT } from './sorting-solutions';
import { changed, handoutOf, outcomeOf, readFolder } from './support';

const manual = readFileSync('docs/writing-assignments.md', 'utf8');
const manifests = [...manual.matchAll(/```yaml\n(version: .*?)```/gs)].map(([, text]) => text);

function example(title: string, path: string) {
  const manifest = manifests.find((text) => text.includes(`title: ${title}\n`))!;
  const folder = readFolder(path).set('assignment.yaml', Buffer.from(manifest));
  folder.delete('private/tests.yaml');
  const assignment = assignmentOrRefuse(folder);
  const handout = () => assignmentOrRefuse(handoutOf(folder));
  /** The reference with some stretches of one file replaced. */
  const mutant = (file: string, ...changes: [string, string][]) => ({
    ...assignment.reference,
    [file]: changes.reduce((text, change) => changed(text, ...change), assignment.reference![file]),
  });
  const verdict = (files, of = assignment) => outcomeOf(of, files).verdict;
  /** The first finding of each test, or undefined where it passes. */
  const findings = (files, of = assignment) => verdict(files, of).tests.map((result) => result.findings[0]);
  const codes = (files, of = assignment) => findings(files, of).map((finding) => finding?.code);

  test('the reference passes, and does in a hand-out', () => {
    for (const of of [assignment, handout()])
      expect(verdict(assignment.reference, of)).toMatchObject({ passed: true, findings: [] });
  });
  return { assignment, handout, mutant, verdict, findings, codes };
}

describe('the first example', () => {
  const { verdict, handout } = example('Sorting', 'assets/assignments/sorting');
  const lazy = { 'sort.asm': changed(RIGHT.insertion, 'CMOVE(1, R3)', 'CMOVE(2, R3)') };

  test('a failure is shrunk to two words, and to a few in a hand-out', () => {
    expect(verdict(lazy).tests[1].findings[0].input).toEqual([
      'n = 2',
      expect.stringMatching(/^a = (1, 0|0, -1)$/),
      'sort(a, 2)',
    ]);
    expect(verdict(lazy, handout()).tests[1].findings[0].input![0]).toMatch(/^n = [23]$/);
  });
});

describe('a drawing in three files', () => {
  const { handout, mutant, verdict, findings, codes } = example(
    'The Cantor set',
    'test/fixtures/assignments/cantor',
  );

  test('a wrong file costs its own test alone, even if it does not assemble', () => {
    const mirrored = mutant('plot.asm', ['CMOVE(1, R3)', 'XORC(R1, 1, R1) CMOVE(1, R3)']);
    expect(verdict(mirrored)).toMatchObject({ points: 4, maxPoints: 5, passed: false });
    expect(verdict(mutant('line.asm', ['DRAW(plot)', 'DRAW(']))).toMatchObject({ points: 4, passed: false });
    expect(verdict(mirrored, handout()).points).toBe(0);
  });

  test("a label that the reference's other files have too costs nothing", () => {
    const { 'cantor.asm': cantor } = mutant('cantor.asm');
    const files = {
      'plot.asm': '',
      'line.asm': '',
      'cantor.asm': `| plot: draws\n${cantor.replaceAll('cantor_done', 'line_done')}`,
    };
    expect(verdict(files).points).toBe(3);
  });

  test('a wrong picture comes with the words that it should have had', () => {
    const [, , fractal] = findings(mutant('cantor.asm', ['ADDC(R2, 2, R2)', 'ADDC(R2, 1, R2)']));
    expect(fractal).toMatchObject({ file: 'cantor.asm', input: ['cantor(2, 0, 27)'] });
    expect(fractal.wrongWords!.slice(0, 2).map(({ expected }) => expected)).toEqual([0, 0x1ff007fc]);
  });

  test('drawing past plot is caught at the store', () => {
    const store =
      'PUSH(R2) PUSH(R3) SHLC(R2, 2, R2) CMOVE(1, R3) SHL(R3, R1, R3) LD(R2, canvas, R0) OR(R0, R3, R0)\nST(R0, canvas, R2)\nPOP(R3) POP(R2)';
    expect(findings(mutant('line.asm', ['DRAW(plot)', store]))).toMatchObject([
      undefined,
      { code: 'forbidden-write', file: 'line.asm', line: 6 },
      undefined,
    ]);
  });

  test('the right picture from a table of lines is not recursive', () => {
    const lines = (x, y, length) =>
      length < 1
        ? ''
        : `CMOVE(${x}, R1) CMOVE(${y}, R2) CMOVE(${length}, R3) DRAW(line)\n${[0, 2].map((third) => lines(x + (third * length) / 3, y + 2, length / 3)).join('')}`;
    const files = { ...mutant('plot.asm'), 'cantor.asm': `cantor: ENTER()\n${lines(2, 0, 27)} LEAVE()` };
    expect(codes(files)).toEqual([undefined, undefined, 'not-recursive']);
  });
});

describe('introsort', () => {
  const { handout, mutant, codes } = example('Introsort', 'test/fixtures/assignments/introsort');

  test('a plain quicksort does not call heapsort', () => {
    expect(codes(mutant('introsort.asm', ['BEQ(R3, fall_back)', '']))).toEqual([
      undefined,
      'missing-call',
      undefined,
    ]);
  });

  test('a late fall back goes too deep', () => {
    expect(codes(mutant('introsort.asm', ['CMOVE(14, R3)', 'CMOVE(40, R3)']))).toEqual([
      undefined,
      'too-deep',
      undefined,
    ]);
  });

  test('a quadratic sort outlasts its budget, in a hand-out too', () => {
    const files = { 'introsort.asm': `introsort: heapsort: ${RIGHT.insertion}` };
    expect(codes(files)).toEqual([undefined, undefined, 'too-slow']);
    expect(codes(files, handout())).toEqual([undefined, undefined, 'too-slow']);
  });
});

describe('malloc and free', () => {
  const { assignment, handout, mutant, findings } = example(
    'malloc and free',
    'test/fixtures/assignments/malloc',
  );
  const random = (...changes) => findings(mutant('malloc.asm', ...changes))[1];

  test("the views know the globals' registers", () => {
    expect(assignment.views).toMatchObject([{ at: 'R25' }, { at: 'R26', free: 'R25' }]);
  });

  test('a long sequence that fails is shrunk to a few calls', () => {
    const unlinksBadly = mutant('malloc.asm', ['ST(R3, NEXT, R2)', 'ST(R31, NEXT, R2)']);
    const calls = (of) => findings(unlinksBadly, of)[1].input!.filter((line) => /^(malloc|free)/.test(line));
    expect(calls(assignment).length).toBeLessThanOrEqual(9);
    expect(calls(handout()).length).toBeLessThanOrEqual(20);
  });

  test('blocks that overlap, lose their contents or link in a circle are told apart', () => {
    expect(
      findings(
        mutant('malloc.asm', ['ADDC(R1, 2, R3)', 'ADDC(R1, -1, R3) BEQ(R3, . + 8) ADDC(R1, 2, R3)']),
      )[0].code,
    ).toMatch(/overlap|overwritten/);
    expect(random(['SUBC(R0, 8, R0)', 'ST(R31, -12, R0) SUBC(R0, 8, R0)'])).toMatchObject({
      code: 'overwritten',
      line: 34,
    });
    expect(random(['ST(FP, NEXT, R0)', 'ST(R0, NEXT, R0)'])).toMatchObject({ code: 'broken-list', line: 35 });
  });
});

describe('a kernel', () => {
  const { mutant, findings, codes } = example('A keyboard buffer', 'test/fixtures/assignments/keyboard');

  test('a wrong echo fails on its output, and fails the checkoff', () => {
    const files = mutant('keyboard.asm', [
      'RDCHAR()',
      "RDCHAR() CMPLTC(R0, 'a', R1) XORC(R1, 1, R1) ADD(R0, R1, R0)",
    ]);
    const [, echo, , checkoff] = findings(files);
    expect(checkoff.code).toBe('checkoff');
    expect(echo).toMatchObject({ expected: '"> A\\n"', actual: '"> B\\n"' });
  });

  test('a key that is dropped is an output that never comes', () => {
    const files = mutant('keyboard.asm', ['ST(R0, buffer, R10)', '']);
    expect(codes(files)).toEqual([undefined, 'not-reached', undefined, 'not-reached']);
  });
});

test('the page on steps has every function', () => {
  const steps = readFileSync('docs/steps.md', 'utf8');
  expect(FUNCTIONS.map(([usage]) => usage).filter((usage) => !steps.includes(`\`${usage}\``))).toEqual([]);
});
