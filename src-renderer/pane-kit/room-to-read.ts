import { watch } from 'vue';
import { usePaneVisible } from './pane-visibility';
import { useLayoutStore } from '../stores/layout';

/**
 * For a pane that an audience can't read at its usual size. When the presenter brings it to the front, it gets the
 * whole view, or shares that with the panes `beside`. A walkthrough arranges the panes itself.
 */
export function useRoomToRead(paneId: string, beside: string[] = []): void {
  const layout = useLayoutStore();
  const isVisible = usePaneVisible();
  watch(
    () => isVisible.value && layout.isPresenting,
    (isOnShow) => {
      // It also comes into sight when another pane shrinks back.
      const wasChosen = isOnShow && layout.activePane === paneId;
      if (wasChosen && !layout.sidePanel) layout.showOnly([...beside, paneId]);
    },
    { immediate: true },
  );
}
