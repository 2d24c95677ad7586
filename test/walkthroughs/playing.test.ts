import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { plainText } from '../../src-main/base/prose';
import { startLab } from '../support/lab';
import { block, COUNTDOWN, OPENING, stateOf, step, writeWalkthrough } from './support';

async function play(steps, files = {}, lab = startLab()) {
  const opened = await lab.walkthroughs.open({ path: writeWalkthrough(OPENING + steps, files) });
  expect(opened.mistakes).toBeUndefined();
  const goTo = (index, animate = false) => lab.walkthroughs.goTo({ index, animate });
  await goTo(0);
  return { ...lab, ...opened, goTo, value: (expression) => lab.lab.context.session.evaluate(expression) };
}

test.each([
  [['run to loop'], 'PC == loop && R1 == 3'],
  [['run to loop', 'run to loop'], 'PC == loop && R1 == 2'],
  [['run to add when R1 == 1'], 'PC == add && [total] == 5'],
  [['run to a new line, 2 times'], 'PC == loop'],
  [['run to depth 1', 'run to the return'], 'PC == loop + 4 && [total] == 3'],
  [['run to a write of [total], 2 times'], 'PC == add + 8 && R0 == 5'],
  [['run to done'], 'PC == done'],
  [['run to the end', 'back to a write of R1'], 'PC == loop + 4 && R1 == 1'],
  [['run to the end', 'back to add, 2 times'], 'PC == add && R1 == 2'],
  [['run to the end', 'back to the start'], 'PC == 0'],
  [['run to loop', 'set R1 = 5', 'set [total] = 100', 'run to the end'], '[total] == 115'],
  [['set R1 = 7', 'let sum = call add()', 'run to loop'], 'sum == 7 && PC == loop && [total] == 7'],
  [
    ['array a = 3 times 4, 5', 'execute LD(total, R2) ADDC(R2, 9, R2)'],
    '[a + 12] == 5 && R2 == 9 && PC == 0',
  ],
  [['set R1 = 2', 'enter add()', 'run to a write of [total]'], 'PC == add + 8 && R0 == 2'],
  [['for i from 1 to 3', 'run to add', 'end'], 'R1 == 1 && i == 3'],
  [['set [total] = 100', 'restart', 'run to the end'], '[total] == 6'],
])('%j leaves %s', async (actions, condition) => {
  expect((await play(step(...actions))).value(condition)).toBe(1);
});

test("the steps' own code and stack give the run-time checks nothing to find", async () => {
  const { lab } = await play(step('array a = 1, 2', 'execute LD(total, R1) PUSH(R1) POP(R1)', 'call add()'));
  expect(stateOf(lab)).toMatchObject({ step: 11, findings: [] });
});

test('typed keys and TIME are the same on every visit', async () => {
  const program =
    '.include beta.uasm\n.options tty\nRDCHAR() WRCHAR() RDCHAR() WRCHAR() TIME() TIME() HALT()';
  const { goTo, lab } = await play(step('type "a\\n"', 'run to the end') + step('restart'), {
    'count.asm': program,
  });
  const first = stateOf(lab);
  await goTo(1);
  await goTo(0);
  expect(first.output).toBe('a\n');
  expect(stateOf(lab)).toEqual(first);
});

test('TIME forgets the readings that an edit in the past discards', async () => {
  const actions = ['run to the end', 'back to the start', 'set R1 = 1', 'run to the end', 'check R0 is 1'];
  const { value } = await play(step(...actions), { 'count.asm': '.include beta.uasm\nTIME() TIME() HALT()' });
  expect(value('R0')).toBe(1);
});

test('breakpoints do not move a step', async () => {
  const { goTo, debug, value } = await play(step() + step('run to the end'));
  await debug.setBreakpoints([{ file: 'count.asm', line: 11 }]);
  await goTo(1);
  expect(value('[total]')).toBe(6);
});

test('play runs by itself, and stops where the step is when it is not animated', async () => {
  const { goTo, lab } = await play(step('play to loop, 3 times in 1 second') + step('restart'));
  const still = stateOf(lab);
  await goTo(1);
  await goTo(0, true);
  expect(stateOf(lab).status).toBe('running');
  await expect.poll(() => stateOf(lab), { timeout: 20_000 }).toEqual(still);
});

test('a play step that is paused goes on at its pace, and stops at its end', async () => {
  const { goTo, lab, debug } = await play(step('play to loop, 3 times in 1 second') + step('restart'));
  const still = stateOf(lab);
  await goTo(0, true);
  const { speed } = stateOf(lab);
  await debug.pause();
  expect(stateOf(lab).step).toBeLessThan(still.step);
  const resumed = debug.run({ kind: 'end' });
  expect(stateOf(lab)).toMatchObject({ status: 'running', speed });
  await resumed;
  expect(stateOf(lab)).toEqual(still);
  await debug.run({ kind: 'end' });
  expect(stateOf(lab).status).toBe('halted');
});

test('its author can save the program while it plays, and the next step asks for a new reading', async () => {
  const { goTo, edit, workspace, walkthroughs, source, value } = await play(step() + step('run to the end'));
  const longer = COUNTDOWN.replace('CMOVE(3', 'CMOVE(4');
  await edit('count.asm', longer);
  await workspace.save();
  expect(readFileSync(join(dirname(source.path), 'count.asm'), 'utf8')).toBe(longer);
  expect(await goTo(1)).toBeNull();
  await walkthroughs.open(source);
  await goTo(1);
  expect(value('[total]')).toBe(10);
});

test('of steps asked for in a rush, the last one stands', async () => {
  const { goTo, lab, value } = await play(
    step() + step('play to the end in 600 seconds') + step('back to add'),
  );
  await Promise.all([goTo(1, true), goTo(2, true)]);
  expect([stateOf(lab).status, value('PC == add && R1 == 1')]).toEqual(['paused', 1]);
});

test('a step stands even after the source was broken', async () => {
  const { goTo, lab, edit, file } = await play(step('run to add'));
  const before = stateOf(lab);
  await edit('count.asm', 'nonsense(');
  await goTo(0);
  expect(stateOf(lab)).toEqual(before);
  expect(file('count.asm').text).toBe(COUNTDOWN);
});

test('spotlights and pseudocode are worked out from the machine', async () => {
  const { steps } = await play(
    step(
      'run to add',
      'spotlight words total to total + 4',
      'spotlight registers r1, SP',
      'spotlight line done',
    ) +
      block('pseudocode', '| sum', 'loop |   repeat', 'add | add') +
      step(),
  );
  expect(steps[0].staging).toMatchObject({ words: [40, 44], registers: [1, 29], line: { line: 9 } });
  expect(steps[1].staging).toEqual({ words: [], registers: [], marks: {} });
  expect(steps[1].pseudocode).toEqual([
    { text: 'sum' },
    { text: '  repeat', source: { file: 'count.asm', firstLine: 5, lastLine: 9 } },
    { text: 'add', source: { file: 'count.asm', firstLine: 11, lastLine: 14 } },
  ]);
});

test('a question is answered from its step, and a task from the machine as it is now', async () => {
  const { walkthroughs, debug } = await play(
    step('run to the end') +
      block(
        'question',
        'ask Total?',
        'expect number [total]',
        'wrong 3: First only.',
        'hint Add.',
        'explain Yes.',
      ) +
      `## Task\n${block('question', 'ask Make it 9.', 'expect that [total] == 9')}`,
  );
  async function answer(index, typed = '') {
    const { verdict, remarks } = await walkthroughs.answer({ index, typed });
    return [verdict, ...remarks.map(plainText)].join(' ');
  }
  expect(await answer(1)).toBe('wrong');
  await debug.setWord({ byteAddress: 40, value: 9 });
  expect(await answer(1)).toBe('right');
  expect(await answer(0, ' 0x6 ')).toBe('right Yes.');
  expect(await answer(0, '3')).toBe('wrong First only.');
  expect(await answer(0, '9')).toBe('wrong Add.');
  expect(await answer(0, 'six')).toMatch(/^wrong Type a number/);
});

test("closing brings back the student's project, with its unsaved text and its seed", async () => {
  const folder = dirname(writeWalkthrough(''));
  const own = startLab({ path: join(folder, 'count.asm') });
  await own.edit('count.asm', `${COUNTDOWN}| mine`);
  await own.debug.reset({ seed: 1234 });
  await play(step('run to add'), {}, own);
  await play(step('run to done'), {}, own);
  await own.walkthroughs.close();
  expect(own.project.folder).toBe(folder);
  expect(own.file('count.asm').text).toBe(`${COUNTDOWN}| mine`);
  expect(stateOf(own.lab)).toMatchObject({ seed: 1234, step: 0 });
});

test('opening another project ends the walkthrough', async () => {
  const { walkthroughs, goTo } = await play(step());
  await walkthroughs.openExample({ id: 'recursion' });
  await expect(goTo(0)).rejects.toThrow('No walkthrough is playing.');
});

describe('with an assignment', () => {
  const files = {
    'assignment.yaml':
      'version: 1\ntitle: T\nmain: main.asm\nhandIn: [f.asm]\nglobals: { R25: FP }\nviews: [{ id: a, kind: array, at: a, length: 2 }]',
    'main.asm': '.include beta.uasm\nHALT()\n.include f.asm',
    'f.asm': 'f: CMOVE(1, R0) RTN()',
    'private/f.asm': 'f: CMOVE(2, R0) MOVE(R0, R25) RTN()',
    'rude.asm': 'f: CMOVE(2, R0) MOVE(R0, R25) MOVE(R0, R1) RTN()',
    'other.asm': 'f: CMOVE(2, R25) CMOVE(2, R0) RTN()',
  };
  const open = (lab, program, ...actions) =>
    lab.walkthroughs.open({
      path: writeWalkthrough(`# T\n${block('lab', program)}${step(...actions)}`, files),
    });

  test('outside private/, the skeleton plays and the reference stays out of sight', async () => {
    const lab = startLab();
    expect(
      (await open(lab, 'program assignment', 'let x = call f()', 'check x is 1')).mistakes,
    ).toBeUndefined();
    await lab.walkthroughs.goTo({ index: 0, animate: false });
    expect(lab.file('f.asm').text).toBe(files['f.asm']);
  });

  test('a solution is compared with the reference, held to the convention, and has the views', async () => {
    const lab = startLab();
    const mistakesWith = async (program) =>
      (await open(lab, program, 'let x = call f()', 'compare x, FP', 'enlarge source, view a')).mistakes?.[0]
        .message;
    expect(await mistakesWith('program assignment')).toBe('x is 1, and should be 2.');
    expect(await mistakesWith('program assignment with rude.asm')).toMatch(/R1 changed/);
    expect(await mistakesWith('program assignment nowhere')).toMatch(/no assignment\.yaml in nowhere/);
    expect(await mistakesWith('program assignment with other.asm')).toBeUndefined();
    expect(lab.project.assignment.views).toMatchObject([{ id: 'a' }]);
  });

  test('a shipped one can be named', async () => {
    const opened = await open(startLab(), 'program assignment sorting', 'run to sort', 'spotlight view data');
    expect(opened.steps[0].staging.pane).toBe('view data');
  });
});

test("a task about the pipeline counts the student's own run", async () => {
  const stalling = '.include beta.uasm\nLD(0, R1)\nADD(R1, R1, R2)\nCMOVE(1, R3)\nCMOVE(1, R4)\nHALT()';
  const { walkthroughs, edit, debug, steps } = await play(
    step('pipeline bypass', 'run to the end', 'check stalls() is 2') +
      block('question', 'ask Mend it.', 'expect that stalls() == 0 and R3 == 1'),
    { 'count.asm': stalling },
  );
  const verdict = async () => (await walkthroughs.answer({ index: 0, typed: '' })).verdict;
  expect([steps[0].staging.pipeline, await verdict()]).toEqual(['bypass', 'wrong']);
  await edit('count.asm', stalling.replace('ADD(R1, R1, R2)\n', '').replace('HALT', 'ADD(R1, R1, R2) HALT'));
  await debug.run({ kind: 'end' });
  expect(await verdict()).toBe('right');
});
