import { useEventListener } from '@vueuse/core';
import { isDialogOpen } from './dialogs';
import { matchesKeys } from './keys';

/** Takes Page Down and Page Up from whatever has the focus, for as long as `isActive` says. */
export function useClicker(isActive: () => boolean, forward: () => unknown, back: () => unknown): void {
  useEventListener(
    'keydown',
    (event) => {
      const move = matchesKeys(event, 'PageDown') ? forward : matchesKeys(event, 'PageUp') && back;
      if (!move || !isActive() || isDialogOpen()) return;
      event.preventDefault();
      event.stopPropagation();
      move();
    },
    { capture: true },
  );
}
