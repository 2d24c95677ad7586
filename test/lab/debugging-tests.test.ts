import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RIGHT } from '../assignment/sorting-solutions';
import { changed, readFolder } from '../assignment/support';
import { scratchFolder } from '../support/cli';
import { startLab } from '../support/lab';
import { lineOf } from '../support/programs';

const DESCENDING = changed(RIGHT.insertion, 'CMPLT(R5, R6, R7)', 'CMPLT(R6, R5, R7)');

function open(files) {
  const started = startLab({ path: scratchFolder(files) });
  const { grading, debug, lab } = started;
  debug.setSpeed({ speed: null });
  async function verdict() {
    await expect.poll(() => grading.verdict().state, { timeout: 30_000 }).toBe('done');
    return grading.verdict();
  }
  const evaluate = (...texts) => Promise.all(texts.map((expression) => debug.evaluate({ expression })));
  return { ...started, verdict, evaluate, frame: () => lab.context.session.frame() };
}

function sorting(solution) {
  const handout = [...readFolder('assets/assignments/sorting')].filter(
    ([name]) => !name.startsWith('private'),
  );
  return { ...Object.fromEntries(handout), 'sort.asm': solution };
}

test('a failure replays with its arrays, and the test stays through Reset, a comment and a fix', async () => {
  const { grading, debug, edit, verdict, evaluate, frame } = open(sorting(DESCENDING));
  const { id, verdict: first } = await verdict();
  const [finding] = first.findings;
  await grading.replay({ verdictId: id, finding: 0 });
  expect(grading.debuggedTest()).toEqual({ test: 'A reversed array', finding: 0 });
  expect(frame()).toMatchObject({ step: finding.step, place: { file: 'sort.asm', line: finding.line } });
  expect(await evaluate('data_length')).toEqual([5]);

  edit('sort.asm', `| A comment.\n${DESCENDING}`);
  await expect.poll(() => frame().place?.line, { timeout: 30_000 }).toBe(finding.line + 1);
  expect(frame().step).toBe(finding.step);

  await debug.reset({});
  expect(frame()).toMatchObject({
    step: 1,
    place: { line: 4 },
    stack: { frames: [{ argumentValues: [expect.any(Number), 5] }] },
  });
  expect(frame().stack.bytes).toHaveLength(8);

  // Run waits for the test of the new text.
  edit('sort.asm', RIGHT.insertion);
  await debug.run({ kind: 'end' });
  expect(grading.debuggedTest()).toEqual({ test: 'A reversed array', finding: null });
  expect(frame()).toMatchObject({
    status: 'halted',
    findings: [],
    stop: { message: expect.stringContaining('The test ends') },
  });
  expect(await evaluate('[data]', '[data + 16]')).toEqual([1, 5]);
  await debug.seek({ step: 1 });
  expect(await evaluate('[data]', '[data + 16]')).toEqual([5, 1]);
});

test('a passing test makes all its calls, and editing the main file leaves it', async () => {
  const { grading, debug, edit, file, frame } = open(sorting(RIGHT.insertion));
  await grading.debugTest({ test: 'No word, one word and two words' });
  debug.setBreakpoints([{ file: 'sort.asm', line: lineOf(RIGHT.insertion, 'CMOVE(1, R3)') - 1 }]);
  const lengths = [];
  for (await debug.run({ kind: 'end' }); frame().status === 'paused'; await debug.run({ kind: 'end' }))
    lengths.push(frame().stack.frames[0].argumentValues[1]);
  expect(lengths).toEqual([0, 1, 2, 2]);

  edit('main.asm', `| Mine.\n${file('main.asm').text}`);
  expect([grading.debuggedTest(), frame().step, frame().place.file]).toEqual([null, 0, 'main.asm']);
});

test("a test's own lines and an assignment's globals raise no finding", async () => {
  const { grading, debug, evaluate, frame } = open({
    'assignment.yaml': `version: 1\ntitle: Bump\nmain: main.asm\nhandIn: [work.asm]\nglobals: { R25: FP }
tests:\n  - name: Twice\n    steps: |\n      execute CMOVE(100, R25)\n      call bump()\n      execute CALL(bump)\n      check FP is 116`,
    'main.asm': '.include beta.uasm\nFP = R25\nHALT()\n.include work.asm',
    'work.asm': 'bump: ADDC(FP, 8, FP) RTN()',
  });
  await grading.debugTest({ test: 'Twice' });
  expect(frame().place).toMatchObject({ file: 'work.asm' });
  await debug.run({ kind: 'end' });
  expect(frame()).toMatchObject({ status: 'halted', findings: [] });
  expect(await evaluate('FP')).toEqual([116]);
});

test('a replay gets the answers to TIME that the check got', async () => {
  const { grading, debug, verdict, evaluate } = open({
    'assignment.yaml': `version: 1\ntitle: Late\nmain: main.asm\nhandIn: [work.asm]
tests:\n  - name: Time\n    steps: |\n      let time = call late()\n      check time is -1`,
    'main.asm': '.include beta.uasm\nHALT()\n.include work.asm',
    'work.asm': 'late: CMOVE(2000, R0)\nwait: SUBC(R0, 1, R0) BNE(R0, wait) TIME() RTN()',
  });
  const { id, verdict: result } = await verdict();
  await grading.replay({ verdictId: id, finding: 0 });
  await debug.run({ kind: 'end' });
  expect(await evaluate('R0')).toEqual([Number(result.findings[0].actual)]);
});

test("the statement's pictures come from its own folder alone, and never from private/", () => {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg"/>';
  const root = scratchFolder({
    'outside.svg': picture,
    'work/main.asm': '',
    'work/figures/a b.svg': picture,
    'work/private/answer.svg': picture,
  });
  const { grading } = startLab({ path: join(root, 'work') });
  expect(grading.statementImage({ source: './figures/a b.svg' })).toMatchObject({ type: 'image/svg+xml' });
  const others = [
    '../outside.svg',
    join(root, 'outside.svg'),
    'figures/../private/answer.svg',
    'main.asm',
    'none.png',
  ];
  expect(others.map((source) => grading.statementImage({ source }))).toEqual(others.map(() => null));
});
