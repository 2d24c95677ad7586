// Keeps keys that were meant for the editor away from questions.
import { promiseTimeout } from '@vueuse/core';

/** Longer than the gap between two keys of someone who is typing. */
const PAUSE_MS = 600;

let lastKeyAt = -Infinity;

addEventListener(
  'keydown',
  ({ target }) => {
    if (target instanceof HTMLElement && target.isContentEditable) lastKeyAt = performance.now();
  },
  { capture: true },
);
addEventListener('pointerdown', () => (lastKeyAt = -Infinity), { capture: true });

const untilPause = (): number => lastKeyAt + PAUSE_MS - performance.now();

/** Resolves once the user is not typing in the editor, which goes on getting the keys until then. */
export async function pauseInTyping(): Promise<void> {
  while (untilPause() > 0) await promiseTimeout(untilPause());
}
