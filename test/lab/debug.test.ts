import { expect, test } from 'vitest';
import { assemble } from '../../src-main/beta/assembler/assemble';
import { startLab } from '../support/lab';

test('text with errors does not run its last good program', async () => {
  const { debug, edit, file } = startLab();
  const { text } = file('main.asm');
  edit('main.asm', `${text}\nNO_SUCH_MACRO()`);
  await expect(debug.run({ kind: 'instruction' })).rejects.toThrow(/has errors/);
  edit('main.asm', text);
  await debug.run({ kind: 'instruction' });
  expect((await debug.frame({ seenRevision: -1 })).step).toBe(1);
});

test('a request for a frame is held until something changes', async () => {
  const { debug } = startLab();
  const { revision } = await debug.frame({ seenRevision: -1 });
  const next = debug.frame({ seenRevision: revision });
  expect(await Promise.race([next, new Promise((resolve) => setTimeout(resolve, 20, 'held'))])).toBe('held');
  debug.reset({ seed: 42 });
  expect((await next).seed).toBe(42);
});

test('a number too long for a word is refused, not cut', async () => {
  const { debug } = startLab();
  expect(await debug.evaluate({ expression: '0xFFFFFFFF' })).toBe(-1);
  await expect(debug.evaluate({ expression: '0xFFFFFFFF00' })).rejects.toThrow('0xFFFFFFFF00 does not fit');
});

test("Reset goes back to the editor's program, after a replay has loaded another", () => {
  const { debug, lab } = startLab();
  const { session, project } = lab.context;
  session.load(assemble('other.asm', () => '0 0 0 0').program, { seed: 7 });
  debug.reset({});
  expect(session.machine.program).toBe(project.assembly.program);
  expect(session.seed).toBe(7);
});
