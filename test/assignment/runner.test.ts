import { expect, test } from 'vitest';
import { HANDOUT_FILE } from '../../src-main/assignment/assignment';
import { assignmentOrRefuse } from '../../src-main/assignment/read';
import { handoutFileOf } from '../../src-main/checking/tests/handout';
import { Session } from '../../src-main/debugger/session';
import { placeOfWord } from '../../src-main/beta/program';
import {
  assignmentOf,
  changed,
  folderOf,
  handoutOf,
  HEAD,
  MAIN,
  mistakesOf,
  outcomeOf,
  readFolder,
} from './support';

/** Doubles each word of an array, and returns the address after it. */
const DOUBLE = `double:
    PUSH(R1) PUSH(R2)
    LD(SP, -12, R0) LD(SP, -16, R1)
next:
    BEQ(R1, done)
    LD(R0, 0, R2) ADD(R2, R2, R2)
    ST(R2, 0, R0)
    ADDC(R0, 4, R0) SUBC(R1, 1, R1) BR(next)
done:
    POP(R2) POP(R1) RTN()
`;
const MANIFEST = `${HEAD}tests:
  - name: Random
    points: 2
    repeat: 30
    steps: |
      let n = random(0, 50)
      array a = n times random(-1000, 1000)
      let after = call double(a, n)
      compare after, words(a, n)
`;
const FILES = { 'assignment.yaml': MANIFEST, 'private/work.asm': DOUBLE };
const assignment = assignmentOf(FILES);
const handout = handoutOf(folderOf(FILES));
const work = (from = '', to = '') => ({ 'work.asm': changed(DOUBLE, from, to) });
const WRONG_IF_NEGATIVE = work('ADD(R2, R2, R2)', 'ADD(R2, R2, R2) SHLC(R2, 1, R2) SHRC(R2, 1, R2)');

function handoutWith(name: string, change: (text: string) => string) {
  const text = change(Buffer.from(handout.get(name)!).toString());
  return assignmentOrRefuse(new Map(handout).set(name, Buffer.from(text)));
}

test('a solution of any size gets its arrays where the reference has them', () => {
  const larger = (words) => work('done:', `STORAGE(${words})\ndone:`);
  expect(outcomeOf(assignmentOrRefuse(handout), larger(3000)).verdict.passed).toBe(true);
  expect(outcomeOf(assignment, larger(20_000)).verdict.passed).toBe(true);
});

test('a passing test tells its instructions beside the reference’s', () => {
  for (const of of [assignment, assignmentOrRefuse(handout)]) {
    const [{ instructions, referenceInstructions }] = outcomeOf(of, work('done:', 'done: MOVE(R0, R0)'))
      .verdict.tests;
    expect(instructions).toBe(referenceInstructions! + 1);
  }
});

test('a failure has a least input, both values, and a replay that stops at the guilty store', async () => {
  const outcome = outcomeOf(assignment, WRONG_IF_NEGATIVE);
  expect(outcome).toEqual(outcomeOf(assignment, WRONG_IF_NEGATIVE));
  const [finding] = outcome.verdict.findings;
  expect(finding).toMatchObject({
    line: 7,
    input: ['n = 1', 'a = -1', expect.stringMatching(/^double\(a, 1\) gave after = 0x/)],
    expected: '-2',
    actual: '0x7FFFFFFE',
  });
  const { program, seed, inputs, endStep } = outcome.replays[finding.replay!];
  const session = new Session();
  session.load(program, { seed, edits: inputs, endStep });
  await session.seek(finding.step!);
  expect(placeOfWord(program, session.machine.pcWord)!.line).toBe(7);
  expect([session.evaluate('[a]'), session.evaluate('n')]).toEqual([-1, 1]);
  expect(finding.wrongWords).toEqual([{ byteAddress: session.evaluate('a'), expected: -2 }]);
});

test('a hand-out is small, holds no code of the reference, and shrinks too', () => {
  const record = Buffer.from(handout.get(HANDOUT_FILE)!).toString();
  expect(record.length).toBeLessThan(6000);
  expect(record).not.toMatch(/BEQ|POP/);
  const { findings } = outcomeOf(assignmentOrRefuse(handout), WRONG_IF_NEGATIVE).verdict;
  expect(findings[0].input![0]).toMatch(/^n = [12]$/);
});

test('a hand-out goes stale with a step, and not with points or comments', () => {
  const verdictWith = (from, to) =>
    outcomeOf(
      handoutWith('assignment.yaml', (text) => changed(text, from, to)),
      work(),
    ).verdict;
  expect(verdictWith('random(0, 50)', 'random(0, 51)').findings).toMatchObject([
    { code: 'stale-handout', line: 6 },
  ]);
  expect(verdictWith('repeat: 30', 'repeat: 31').points).toBe(0);
  expect(verdictWith('points: 2', 'points: 3').points).toBe(3);
  expect(verdictWith('random(0, 50)', 'random(0, 50) # any\n').points).toBe(2);
});

test('a damaged record passes nobody, and an edited main.asm changes nothing', () => {
  const damaged = handoutWith(HANDOUT_FILE, (text) => text.replace(/(\d+ )[\w+/]{12}/, '$1AAAAAAAAAAAA'));
  expect(outcomeOf(damaged, work()).verdict.findings).toMatchObject([{ code: 'stale-handout' }]);
  expect(
    outcomeOf(
      handoutWith('main.asm', () => 'nonsense('),
      work(),
    ).verdict.passed,
  ).toBe(true);
});

test('compare with neither a reference nor a record is a mistake', () => {
  expect(mistakesOf({ 'assignment.yaml': MANIFEST })).toEqual([
    expect.stringMatching(/:13: This step needs the reference/),
  ]);
});

test('a hidden test is flagged in its findings, and is in no hand-out', () => {
  const files = {
    ...FILES,
    'private/tests.yaml':
      'tests:\n  - { name: Secret, steps: ["array a = -77", "call double(a, 1)", "compare [a]"] }',
  };
  const { tests, findings } = outcomeOf(assignmentOf(files), WRONG_IF_NEGATIVE).verdict;
  expect([tests, findings].map((list) => list.map(({ hidden }) => hidden))).toEqual(
    Array(2).fill([undefined, true]),
  );
  expect(handoutOf(folderOf(files))).toEqual(handout);
});

test('a test that the reference fails costs no student any points', () => {
  const broken = assignmentOf({ ...FILES, 'assignment.yaml': `${MANIFEST}      check n < 0\n` });
  expect(() => outcomeOf(broken, work('done:', 'done: | mine'))).toThrow(
    /assignment.yaml:14: The reference solution fails/,
  );
  expect(outcomeOf(broken, work()).verdict.passed).toBe(false);
  const unbuilt = assignmentOf({ ...FILES, 'private/work.asm': 'double: NOPE()' });
  expect(() => outcomeOf(unbuilt, work())).toThrow(/does not assemble\. private\/work\.asm:1/);
});

test('a solution that lacks a file or a label fails, with every test listed', () => {
  for (const files of [{}, { 'work.asm': '' }, work('double:', 'Double:')]) {
    const { verdict } = outcomeOf(assignment, files);
    expect(verdict).toMatchObject({ passed: false, points: 0, maxPoints: 2, tests: [{ passed: false }] });
    expect(verdict.tests[0].findings[0]).toMatchObject({
      file: 'work.asm',
      message: expect.stringMatching(/work\.asm|no label double/),
    });
  }
});

test('the main file may itself be the one to hand in', () => {
  const whole = MAIN.replace('.include work.asm', DOUBLE);
  const single = assignmentOf({
    'assignment.yaml': MANIFEST.replace('[work.asm]', '[main.asm]'),
    'private/main.asm': whole,
  });
  expect(outcomeOf(single, { 'main.asm': `${whole}| mine` }).verdict.passed).toBe(true);
  expect(outcomeOf(single, {}).verdict).toMatchObject({ passed: false, points: 0 });
});

test('a long call gets its budget from the reference, in a hand-out too', () => {
  const slow = 'wait: LDR(rounds, R0)\nagain: SUBC(R0, 1, R0) BNE(R0, again) RTN()\nrounds: LONG(800000)';
  const files = {
    'assignment.yaml': `${HEAD}tests: [{ name: Wait, steps: call wait() }]`,
    'private/work.asm': slow,
  };
  for (const of of [assignmentOf(files), assignmentOrRefuse(handoutOf(folderOf(files)))])
    expect(outcomeOf(of, { 'work.asm': slow.replace('800000', '2000000') }).verdict.passed).toBe(true);
});

test.each([
  ['a word at the very top', '. = 0x3FFFC\ntop: LONG(7)'],
  ['a heap high up', 'canvas: STORAGE(8192)\n. = 0x30000\ntop: LONG(7) STORAGE(16383)'],
  ['little room above it', 'top: LONG(7) STORAGE(60000)'],
])('a program with %s has room for the tests', (_, ending) => {
  const steps = `${MANIFEST}      execute LONG(0x80000000)\n      check [top] is 7\n`;
  const high = assignmentOf({ ...FILES, 'assignment.yaml': steps, 'main.asm': MAIN + ending });
  expect(outcomeOf(high, work('done:', 'done: MOVE(R0, R0)')).verdict.findings).toEqual([]);
  expect(outcomeOf(high, WRONG_IF_NEGATIVE).verdict.findings[0].line).toBe(7);
});

test("the browser's machine, whose memory is its image, has room too", () => {
  const main = MAIN.replace(/include (\S+)/g, 'include "$1"');
  const files = {
    ...FILES,
    'assignment.yaml': `simulator: mit-browser\n${MANIFEST}      execute CMOVE(1, R0)\n`,
    'main.asm': main,
  };
  expect(outcomeOf(assignmentOf(files), work('done:', 'done: MOVE(R0, R0)')).verdict.findings).toEqual([]);
  expect(outcomeOf(assignmentOf(files), WRONG_IF_NEGATIVE).verdict.findings[0].line).toBe(7);
});

test("the sorting assignment's hand-out holds the reference's counts as they are now", async () => {
  const sorting = assignmentOrRefuse(readFolder('assets/assignments/sorting'));
  await expect(handoutFileOf(sorting)).toMatchFileSnapshot('../../assets/assignments/sorting/handout.json');
});
