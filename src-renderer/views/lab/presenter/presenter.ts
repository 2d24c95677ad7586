import { useEventListener } from '@vueuse/core';
import { watch } from 'vue';
import { api } from '../../../api/api';
import { runCommand } from '../../../ui/commands';
import { isDesktop } from '../../../api/connection';
import { isDialogOpen } from '../../../ui/dialogs';
import { chosenTheme, isThemeChoice } from '../../../ui/theme';
import type { ThemeChoice } from '../../../ui/theme';
import { useViewIsActive } from '../../../ui/views';
import { useLayoutStore } from '../../../stores/layout';
import { extension } from '../../../pane-kit/extension';
import { useSetting } from '../../../stores/settings';
import { useClicker } from '../../../ui/clicker';
import { paneById } from '../dock/pane-registry';
import './presenter.css';
import { giveRoomToRead } from './room-to-read';

async function setFullScreen(on: boolean): Promise<void> {
  if (isDesktop) await api.shell.setFullScreen({ on });
  else if (on) await document.documentElement.requestFullscreen();
  else if (document.fullscreenElement) await document.exitFullscreen();
}

/** Presenting has a theme of its own, high contrast until the lecturer picks another. */
function useThemeSwap(): (isPresenting: boolean) => void {
  const presenterTheme = useSetting<ThemeChoice>('presenter.theme', 'contrast', isThemeChoice);
  // Remembered, so that quitting in mid-lecture doesn't keep the presenter's theme.
  const deskTheme = useSetting<ThemeChoice | null>('presenter.deskTheme', null, isThemeChoice);

  function swap(isPresenting: boolean): void {
    if (isPresenting) {
      deskTheme.value = chosenTheme.value;
      chosenTheme.value = presenterTheme.value;
    } else if (deskTheme.value) {
      presenterTheme.value = chosenTheme.value;
      chosenTheme.value = deskTheme.value;
      deskTheme.value = null;
    }
  }
  swap(false);
  return swap;
}

/** Full screen, large type and a clicker. */
export function usePresenter(): void {
  const layout = useLayoutStore();
  const viewIsActive = useViewIsActive();
  const swapTheme = useThemeSwap();

  watch(
    () => layout.isPresenting,
    async (isPresenting) => {
      document.documentElement.toggleAttribute('data-presenting', isPresenting);
      swapTheme(isPresenting);
      giveRoomToRead(layout.activePane);
      await setFullScreen(isPresenting);
    },
  );
  // A browser keeps Escape for itself, and leaves full screen.
  useEventListener(document, 'fullscreenchange', () => {
    if (!document.fullscreenElement) layout.isPresenting = false;
  });
  useEventListener('keydown', ({ key, defaultPrevented }) => {
    if (key !== 'Escape' || defaultPrevented || isDialogOpen() || document.querySelector('.menu')) return;
    if (viewIsActive.value && layout.onlyPanes.length > 0) layout.showOnly(null);
    else layout.isPresenting = false;
  });

  function stepBy(): string {
    const onShow = [...layout.onlyPanes, layout.activePane ?? ''];
    if (onShow.some((id) => paneById(id)?.presentedWith)) return 'instruction';
    return extension.value ? 'event' : 'line';
  }
  useClicker(
    () => layout.isPresenting && !layout.sidePanel && viewIsActive.value,
    () => runCommand(`step.${stepBy()}`),
    () => runCommand(`back.${stepBy()}`),
  );
}
