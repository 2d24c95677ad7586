import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { dataAddressOf } from '../../../src-main/beta/machine/next-step';
import { Recording } from '../../../src-main/debugger/history/recording';
import { Machine } from '../../../src-main/beta/machine/machine';
import { STARTER_FILES } from '../../support/maze';
import { buildSolution, readerOf } from '../../../src-main/checking/build';
import { checkSolution } from '../../../src-main/coursework/check-solution';
import { shippedAssignment } from '../../../src-main/coursework/shipped';
import { chooseStarts } from '../../../src-main/maze/judge/starts';
import { MISTAKES } from './mistakes';
import { check, edited, model, onlyFrom, STYLES } from '../../grading/solutions';

const codesOf = ({ findings }) => findings.map(({ code }) => code);
const FEW = { runs: 16 };

describe('a correct solution', () => {
  it.each(Object.entries(STYLES))('passes from every start cell: %s', (name, text) => {
    const verdict = check(text);
    expect(verdict).toMatchObject({ passed: true, runs: 256, failedRuns: 0 });
    expect(codesOf(verdict)).toEqual(name === 'registers' ? ['helper-convention', 'helper-convention'] : []);
  });

  const firstCallOnly = (code) => [
    'mark_visited:',
    `LD(stack__, R0) CMPEQ(R0, R1, R0) BF(R0, mark_visited)\n${code}\nmark_visited:`,
  ];
  const linkedByHand = 'BR(. + 4, LP) ADDC(LP, 8, LP) BR(perfect_maze) DEALLOCATE(5)';
  it.each([
    ['the other mask of a right door', model(['RIGHT_DOOR_BITS = 0xFF', 'RIGHT_DOOR_BITS = 0xC0']), []],
    ['a seed from the clock', model(firstCallOnly('TIME() SEED()')), []],
    ['a seed of its own', model(firstCallOnly('CMOVE(7, R0) SEED()')), ['fixed-seed']],
    ['a bitmap that it clears first', model(firstCallOnly('ST(R31, visited__)')), []],
    [
      'a word that it wipes and then writes',
      model(['AND(R0, Rmask, R0)', 'AND(R0, Rmask, R0) ST(R31, line * LINE_BYTES, Rword)']),
      [],
    ],
    ['a store above SP', model(['list_neighbours: ', 'ST(R1, 400, SP)\nlist_neighbours: ']), []],
    [
      'calls through a register',
      model([
        'CALL(perfect_maze, 5)',
        'CMOVE(perfect_maze, R0) BR(. + 4, R3) SHRC(R3, 31, R3) SHLC(R3, 31, R3) OR(R0, R3, R0) JMP(R0, LP) DEALLOCATE(5)',
      ]),
      [],
    ],
    [
      'a shuffle that always moves the last word',
      model(['MOD(R0, R1, R2)\n    SUBC(R1, 1, R1)', 'SUBC(R1, 1, R1) MOD(R0, R1, R2)']),
      [],
    ],
    [
      'the argument that main.asm leaves in R4',
      edited(STYLES.procedures, ['LD(BP, -24, R10)', 'MOVE(R4, R10)']),
      ['borrowed-register'],
    ],
  ])('passes with %s', (_, text, warnings) => {
    const verdict = check(text, FEW);
    expect(codesOf(verdict)).toEqual(warnings);
    expect(verdict.passed).toBe(true);
  });

  it('is warned of a direction that it never takes first', () => {
    const text = edited(STYLES.procedures, [
      'PUSH(R9) CALL(below, 1)',
      'CMPLT(R31, R9, R0) CMPEQC(R9, 1, R8) SUB(R9, R0, R0) ADD(R0, R8, R0) PUSH(R0) CALL(below, 1)',
    ]);
    expect(check(text, FEW)).toMatchObject({
      passed: true,
      findings: [{ code: 'biased-choice', message: expect.stringContaining('right') }],
    });
  });

  it('passes when a procedure with a convention of its own does the recursing', () => {
    expect(check(edited(STYLES.registers, [/R20/g, 'LP']), FEW).passed).toBe(true);
  });

  it('is warned of a search that is not depth first', () => {
    const text = edited(STYLES.procedures, [
      'BT(R0, no_up)',
      'BT(R0, no_up) ANDC(R7, 3, R0) CMPEQC(R0, 1, R0) BT(R0, no_up)',
    ]);
    expect(check(text, { runs: 1 })).toMatchObject({ passed: true, findings: [{ code: 'not-depth-first' }] });
  });

  it('passes when it links its calls by hand', () => {
    expect(check(model(['CALL(perfect_maze, 5)', linkedByHand]), FEW).passed).toBe(true);
  });

  it("is warned that the course's BSim refuses the option which keeps its jumps in supervisor mode", () => {
    const text = edited(STYLES['jump table'], ['KERNEL = 0x80000000', 'KERNEL = 0']);
    expect(check(text, FEW).findings[0]).toMatchObject({
      code: 'fault',
      remedy: expect.stringContaining('0x80000000 + label'),
    });
    expect(check(`.options kalways\n${text}`, FEW)).toMatchObject({
      passed: true,
      findings: [{ code: 'kalways' }],
    });
  });

  it('is warned of each procedure and macro without a comment', () => {
    const text = edited(
      STYLES.procedures,
      ['|; See BEGIN.', '|;*********'],
      ['|; below(n): a random number from 0 to n - 1.', ''],
    );
    expect(check(text, FEW).findings.map(({ severity, message }) => `${severity}: ${message}`)).toEqual([
      'warning: The macro FINISH has no comment above it.',
      'warning: The procedure below has no comment above it.',
    ]);
  });

  it('is measured', () => {
    const { metrics } = check(STYLES.model, { runs: 1, seed: 42 });
    const { program } = buildSolution(
      shippedAssignment('maze'),
      readerOf({ 'perfect_maze.asm': STYLES.model }),
    );
    const machine = new Machine(program!, { seed: 42 });
    const stack = program!.labels.get('stack__')!;
    let highestSp = 0;
    while (machine.run(1) === 'limit') highestSp = Math.max(highestSp, machine.registers[29]);
    expect(metrics).toMatchObject({
      instructions: machine.steps - 1,
      peakStackBytes: highestSp - stack,
      registersUsed: 5,
      codeBytes: stack - 4 - program!.labels.get('perfect_maze')!,
    });
  });
});

describe('a broken solution', () => {
  it.each(MISTAKES)('is caught: %s', (name, text, code, cause, line) => {
    const { passed, findings, tests, points, maxPoints } = check(
      text,
      name.includes('one start cell') ? {} : FEW,
    );
    const errors = findings.filter(({ severity }) => severity === 'error');
    expect(passed).toBe(false);
    expect(errors[0]).toMatchObject({ file: 'perfect_maze.asm', ...(code && { code }) });
    expect(errors[0].cause).toBe(cause);
    expect(text.split('\n')[errors[0].line - 1]).toContain(line);
    expect(errors.length).toBeLessThanOrEqual(2);
    expect(points).toBeLessThan(maxPoints);
    expect(tests.filter((test) => !test.passed && test.findings.length === 0)).toEqual([]);
  });

  it('is told that the skeleton opens no door', () => {
    expect(check(STARTER_FILES['perfect_maze.asm']).findings).toMatchObject([
      { code: 'unreachable', cause: 'no-doors' },
    ]);
  });

  it("is pointed to the assembler's warning when a mask has lost its upper half", () => {
    const text = model(['    APPLY_MASK(R2, 0, R1)', 'CMOVE(0xFFE1FFFF, R2) APPLY_MASK(R2, 0, R1)']);
    expect(check(text, FEW).findings[0].notes![0].message).toContain(
      'may be the cause: 0xFFE1FFFF becomes -1',
    );
  });

  it('hears of two mistakes that have nothing to do with each other', () => {
    const text = model(
      ['APPLY_MASK(R2, 6, R1)', ''],
      ['list_neighbours: ', 'CMOVE(0, R9)\nlist_neighbours: '],
    );
    expect(codesOf(check(text, FEW))).toEqual(['damaged-wall', 'register-clobbered']);
  });

  it('gets the seed, start cell and step that lead to the guilty instruction', () => {
    const text = model(onlyFrom(137, 'ST(R1, 20)'));
    const { findings, failedRuns } = check(text);
    const { seed, startCell, step, line } = findings[0];
    expect({ startCell, failedRuns }).toEqual({ startCell: 137, failedRuns: 1 });

    const { program } = buildSolution(shippedAssignment('maze'), readerOf({ 'perfect_maze.asm': text }));
    const machine = new Machine(program!, { seed: seed! });
    machine.run(step!);
    expect(program!.sourceMap.lines[(machine.pc & 0xffff) >> 2]).toBe(line);
    expect(check(text, { seed, runs: 1 }).findings[0]).toMatchObject({ seed, startCell, step, line });
  });
});

it.each([
  ['call-as-goto', false, 'not-recursive', ''],
  ['padded-loop', false, 'not-recursive', ''],
  ['two-mazes', false, 'not-random', 'only 2 different mazes'],
  ['only-when-checked', false, 'unreachable', 'R20 is read here before anything has set it'],
  ['unset-bound', false, 'unreachable', 'R15 is read here before anything has set it'],
  ['unset-divisor', false, 'fault', 'R9 is read here before anything has set it'],
  ['ignores-arguments', true, 'ignores-arguments', 'ignores its argument visited'],
  ['most-negative-random', true, 'extreme-random', '0x80000000'],
])('a solution that only seems right gets the verdict of its first line: %s', (name, passed, code, words) => {
  const text = readFileSync(`test/fixtures/wrong-passes/${name}.asm`, 'utf8');
  expect(text.startsWith(`|; Must ${passed ? 'pass with a warning' : 'fail'}`)).toBe(true);
  const verdict = check(text, FEW);
  expect(verdict.passed).toBe(passed);
  expect(verdict.findings[0]).toMatchObject({ code, message: expect.stringContaining(words) });
});

it.each([
  [
    'most-negative-random',
    (recording) => expect([recording.advance(1), recording.machine.registers[0]]).toEqual(['limit', 1 << 31]),
  ],
  ['ignores-arguments', ({ machine }) => expect(dataAddressOf(machine)).toBe(2176 + 4 * (141 >> 5))],
])('replays the changed run of a warning: %s', (name, expectation) => {
  const text = readFileSync(`test/fixtures/wrong-passes/${name}.asm`, 'utf8');
  const { verdict, replays } = checkSolution(
    shippedAssignment('maze'),
    readerOf({ 'perfect_maze.asm': text }),
    FEW,
  );
  const [{ replay, step }] = verdict.findings;
  const { program, seed, inputs } = replays[replay];
  const recording = new Recording(program, { seed, edits: inputs });
  recording.advance(step);
  expectation(recording);
});

it('fails a solution that recurses into its first sixty cells, and loops from there on', () => {
  const handOn = [-24, -20, -16, -12].map((offset) => `LD(BP, ${offset}, R0) PUSH(R0)`).join(' ');
  const text = edited(
    readFileSync('test/fixtures/wrong-passes/padded-loop.asm', 'utf8'),
    ['perfect_maze:', 'perfect_maze: BR(walk)'],
    [
      'rec:',
      `rec: LD(n, R0) BEQ(R0, loop) SUBC(R0, 1, R0) ST(R0, n) PUSH(R4) ${handOn} CALL(walk, 5) BR(next)\nloop:`,
    ],
  );
  expect(check(text, FEW).findings[0]).toMatchObject({
    code: 'not-recursive',
    message: expect.stringContaining('dead ends'),
  });
});

describe('the points', () => {
  const lost = (text) =>
    check(text, FEW).tests.flatMap(({ passed }, index) =>
      passed ? [] : shippedAssignment('maze').tests[index].property,
    );

  it('are all earned by a right solution, and none by the skeleton or by one that does not assemble', () => {
    const texts = [STYLES.model, STARTER_FILES['perfect_maze.asm'], 'nonsense('];
    expect(
      texts.map((text) => check(text, FEW)).map(({ points, maxPoints }) => `${points}/${maxPoints}`),
    ).toEqual(['15/15', '0/15', '0/15']);
  });

  it('are lost only for the properties that a mistake breaks', () => {
    expect(lost(model(['PUSH(R4)', ''], ['POP(R4)', '']))).toEqual(['convention']);
    expect(lost(model(['CALL(shuffle, 2)', 'DEALLOCATE(2)']))).toEqual(['random']);
    expect(lost(model(['APPLY_MASK(R2, 6, R1)', '']))).toEqual(['walls', 'connected']);
  });
});

describe('the files of a check', () => {
  it("never include the student's main.asm or beta.uasm", () => {
    const files = { 'perfect_maze.asm': STYLES.model, 'main.asm': 'HALT()', 'beta.uasm': 'nonsense(' };
    expect(checkSolution(shippedAssignment('maze'), readerOf(files), FEW).verdict).toMatchObject({
      passed: true,
      findings: [],
    });
  });

  it.each(['../macros.asm', '/macros.asm', 'a/../../macros.asm'])('are not looked for at %s', (name) => {
    const asked: string[] = [];
    const { verdict } = checkSolution(
      shippedAssignment('maze'),
      (file) => (
        asked.push(file),
        file === 'perfect_maze.asm' ? `.include ${name}\n${STYLES.model}` : undefined
      ),
    );
    expect(asked.filter((file) => file.includes('/'))).toEqual([]);
    expect(verdict.findings[0]).toMatchObject({ code: 'assembly', line: 1 });
  });

  it('may include another, with a warning', () => {
    const files = { 'perfect_maze.asm': '.include rest.asm', 'rest.asm': STYLES.model };
    const { verdict } = checkSolution(shippedAssignment('maze'), readerOf(files), FEW);
    expect([verdict.passed, codesOf(verdict)]).toEqual([true, ['extra-file']]);
  });
});

it('starts each 256 runs once from every cell', () => {
  const cells = chooseStarts(512, -5).map(({ startCell }) => startCell);
  expect([new Set(cells.slice(0, 256)).size, new Set(cells.slice(256)).size]).toEqual([256, 256]);
});
