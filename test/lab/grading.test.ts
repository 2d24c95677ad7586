import { expect, it, vi } from 'vitest';
import { mazeProgramFiles } from '../support/maze';
import { run as checkFiles } from '../../src-main/lab/grading/check-files';
import { model, STYLES } from '../grading/solutions';
import { scratchFolder } from '../support/cli';
import { startLab } from '../support/lab';

/** A lab whose checks run in this process, each when the test calls `finishCheck`. */
function labWith(files) {
  const started = startLab({ path: scratchFolder(files) });
  const waiting: (() => void)[] = [];
  started.lab.context.workers.run = (_, input) =>
    new Promise((resolve) => waiting.push(() => resolve(checkFiles(input))));
  async function finishCheck() {
    waiting.shift()!();
    await new Promise(setImmediate);
  }
  return { ...started, waiting, finishCheck };
}

const UNSET_REGISTER = model(['CMOVE(1, R3)', 'ADDC(R12, 1, R3)']);

it('never passes off the verdict on an older text as done', async () => {
  const { grading, edit, waiting, finishCheck } = labWith(mazeProgramFiles());
  expect(grading.verdict().state).toBe('checking');
  edit('perfect_maze.asm', `${STYLES.model}\n| more`);
  edit('perfect_maze.asm', 'perfect_maze: HALT()');
  expect([grading.verdict().state, waiting.length]).toEqual(['checking', 1]);

  await finishCheck();
  expect(grading.verdict()).toMatchObject({ state: 'checking', verdict: null });
  await finishCheck();
  const { id, state, verdict } = grading.verdict();
  expect([state, verdict.findings[0].code, waiting.length]).toEqual(['done', 'no-return', 0]);

  edit('perfect_maze.asm', STYLES.model);
  await expect(grading.replay({ verdictId: id, finding: 0 })).rejects.toThrow('has changed');
});

it("replays a finding with the checker's sentinels and main.asm, not the student's", async () => {
  const files = mazeProgramFiles(UNSET_REGISTER);
  const { grading, lab, finishCheck } = labWith({
    ...files,
    'main.asm': files['main.asm'].replace('RANDOM()', 'CMOVE(0, R0) CMOVE(0, R0)'),
  });
  grading.verdict();
  await finishCheck();
  const { id, verdict } = grading.verdict();
  await grading.replay({ verdictId: id, finding: 0 });
  const { steps, registers } = lab.context.session.machine;
  expect([steps, registers[1], registers[12]]).toEqual([
    verdict.findings[0].step,
    verdict.findings[0].startCell,
    0x5afe000c,
  ]);
});

it('has no verdict on a program that is no maze', () => {
  expect(labWith({ 'hello.asm': '.include beta.uasm\nHALT()' }).grading.verdict().state).toBe('none');
});

it('logs an exception in the checker, and does not lay it on the student', async () => {
  const { grading, lab } = startLab({ path: scratchFolder(mazeProgramFiles()) });
  const error = new TypeError('a bug');
  lab.context.workers.run = () => Promise.reject(error);
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  grading.verdict();
  await vi.waitFor(() => expect(grading.verdict()).toMatchObject({ state: 'broken', verdict: null }));
  expect(log).toHaveBeenCalledWith(expect.any(String), error);
  log.mockRestore();
});
