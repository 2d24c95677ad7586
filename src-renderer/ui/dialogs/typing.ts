// Keeps keys that were meant for the editor away from questions.
import { promiseTimeout } from '@vueuse/core';

/** Longer than the gap between two keys of someone who is typing. */
const PAUSE_MS = 600;

let lastKeyAt = -Infinity;
let isAfterShortcut = false;

addEventListener(
  'keydown',
  ({ target, key, ctrlKey, metaKey }) => {
    if (!(target instanceof HTMLElement && target.isContentEditable)) return;
    lastKeyAt = performance.now();
    isAfterShortcut = ctrlKey || metaKey || /^F\d/.test(key);
  },
  { capture: true },
);
addEventListener('pointerdown', () => (lastKeyAt = -Infinity), { capture: true });

const untilPause = (): number => lastKeyAt + PAUSE_MS - performance.now();

/** Resolves once the user is not typing in the editor, which goes on getting the keys until then. */
export async function pauseInTyping(): Promise<void> {
  while (untilPause() > 0) await promiseTimeout(untilPause());
}

/** For a dialog that can't wait for a pause: drops a key that continues the typing which it interrupted. */
export function dropStrayKey(event: KeyboardEvent): void {
  if (isAfterShortcut || untilPause() <= 0) return;
  lastKeyAt = performance.now();
  event.preventDefault();
  event.stopPropagation();
}
