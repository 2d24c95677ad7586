import { describe, expect, test } from 'vitest';
import { plainText } from '../../src-main/base/prose';
import { SHIPPED_WALKTHROUGHS } from '../../src-main/walkthroughs/shipped';
import { startLab } from '../support/lab';
import { stateOf } from './support';

test('the list has them all, each with a summary and questions', async () => {
  const entries = await startLab().walkthroughs.walkthroughs({});
  expect(entries).toHaveLength(SHIPPED_WALKTHROUGHS.length);
  for (const { summary, stepCount, questionCount } of entries) {
    expect(summary).not.toBe('');
    expect(stepCount).toBeGreaterThan(5);
    expect(questionCount).toBeGreaterThan(1);
  }
});

describe.each(SHIPPED_WALKTHROUGHS)('%s', (shipped) => {
  test('plays to its end, and back through the same states in spite of fiddling', async () => {
    const { walkthroughs, debug, project, lab } = startLab();
    const { steps, mistakes } = await walkthroughs.open({ shipped });
    expect(mistakes).toBeUndefined();
    expect(project.assembly.diagnostics).toEqual([]);

    const states = [];
    for (const index of steps.keys()) {
      await walkthroughs.goTo({ index, animate: false });
      states.push(stateOf(lab));
    }
    expect(new Set(states.map(({ step }) => step)).size).toBeGreaterThan(1);

    for (const index of [...steps.keys()].reverse()) {
      await debug.run({ kind: 'line' });
      if (index % 3 === 0) await debug.setWord({ byteAddress: 160, value: index });
      if (index % 3 === 1) await debug.reset({ seed: 99 });
      await walkthroughs.goTo({ index, animate: false });
      expect(stateOf(lab)).toEqual(states[index]);
    }
  });

  test('accepts the answer that it reveals and no other, and no task is done beforehand', async () => {
    const { walkthroughs } = startLab();
    const { steps } = await walkthroughs.open({ shipped });
    for (const [index, { prompt }] of steps.entries()) {
      if (!prompt) continue;
      await walkthroughs.goTo({ index, animate: false });
      const wrong = await walkthroughs.answer({ index, typed: '123456' });
      expect(wrong.verdict).toBe('wrong');
      expect(wrong.remarks).toHaveLength(1);
      if (prompt.kind === 'task') continue;
      const [, typed] = /is (\S+)\./.exec(plainText((await walkthroughs.reveal({ index })).remarks[0]))!;
      expect(await walkthroughs.answer({ index, typed })).toMatchObject({ verdict: 'right' });
    }
  });
});

test('the fix that the bug hunt leads to makes the maze perfect, and Next keeps it as a draft', async () => {
  const { walkthroughs, debug, workspace, edit, file } = startLab();
  const { steps } = await walkthroughs.open({ shipped: '7-bug-hunt.md' });
  const index = steps.findIndex(({ title }) => title === 'Fix it');
  await walkthroughs.goTo({ index, animate: false });
  const broken = file('broken-maze.asm').text;
  const fixed = broken.replace('CMPEQC(R1, cols', 'CMPEQC(R2, cols');
  await edit('broken-maze.asm', fixed);
  await debug.setSpeed({ speed: null });
  await debug.run({ kind: 'end' });
  expect(await walkthroughs.answer({ index, typed: '' })).toMatchObject({ verdict: 'right' });

  await walkthroughs.goTo({ index: index + 1, animate: false });
  expect(file('broken-maze.asm').text).toBe(broken);
  const kept = (await workspace.recent()).filter(({ unsaved }) => unsaved);
  expect(kept).toHaveLength(1);
  await workspace.openRecent({ key: kept[0].key });
  expect(file('broken-maze.asm').text).toBe(fixed);
});

test('the reordering that the walkthrough on hazards asks for ends the stalls', async () => {
  const { walkthroughs, debug, edit, file } = startLab();
  const { steps } = await walkthroughs.open({ shipped: '8-hazards.md' });
  const index = steps.findIndex(({ title }) => title === 'Reorder the loop');
  await walkthroughs.goTo({ index, animate: false });
  const add = '    ADD(R0, R2, R0)\n';
  await edit(
    'hazards.asm',
    file('hazards.asm').text.replace(add, '').replace('loop_test:', `${add}loop_test:`),
  );
  await debug.run({ kind: 'end' });
  expect(await walkthroughs.answer({ index, typed: '' })).toMatchObject({ verdict: 'right' });
});
