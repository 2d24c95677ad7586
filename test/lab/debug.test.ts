import { expect, test } from 'vitest';
import { startLab } from '../support/lab';

test('text with errors does not run its last good program', async () => {
  const { debug, edit, file } = startLab();
  const { text } = file('perfect_maze.asm');
  edit('perfect_maze.asm', `${text}\nNO_SUCH_MACRO()`);
  expect(() => debug.run({ kind: 'instruction' })).toThrow(/has errors/);
  edit('perfect_maze.asm', text);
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
