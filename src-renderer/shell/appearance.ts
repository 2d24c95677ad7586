import { clamp } from '@vueuse/core';
import { watch, watchEffect, watchSyncEffect } from 'vue';
import { api } from '../api/api';
import { useCommands } from '../ui/commands';
import type { Command } from '../ui/commands';
import { isDesktop } from '../api/connection';
import { chosenTheme, isThemeChoice, theme, THEME_TITLES } from '../ui/theme';
import type { ThemeChoice } from '../ui/theme';
import { useSetting } from '../stores/settings';

const ZOOM_STEPS = [0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5];

export function useTheme(): void {
  const stored = useSetting<ThemeChoice>('theme', 'system', isThemeChoice);
  chosenTheme.value = stored.value;
  watch(chosenTheme, (choice) => (stored.value = choice));
  watchSyncEffect(() => (document.documentElement.dataset.theme = theme.value));
  useCommands(
    (Object.keys(THEME_TITLES) as ThemeChoice[]).map((choice): Command => ({
      id: `appearance.${choice}`,
      title: THEME_TITLES[choice],
      menu: 'view',
      submenu: { id: 'theme', title: 'Theme' },
      checked: () => chosenTheme.value === choice,
      run: () => (chosenTheme.value = choice),
    })),
  );
}

/** A browser has its own zoom, on the same keys. */
export function useZoom(): void {
  if (!isDesktop) return;
  const zoom = useSetting('zoom', 1, (value) => ZOOM_STEPS.includes(value as number));
  const zoomBy = (steps: number): void => {
    zoom.value = ZOOM_STEPS[clamp(ZOOM_STEPS.indexOf(zoom.value) + steps, 0, ZOOM_STEPS.length - 1)];
  };
  watchEffect(() => document.documentElement.style.setProperty('--zoom', String(zoom.value)));
  watchEffect(() =>
    api.shell.setAppearance({
      zoom: zoom.value,
      scheme: chosenTheme.value === 'contrast' ? 'dark' : chosenTheme.value,
    }),
  );
  useCommands([
    {
      id: 'appearance.zoomIn',
      title: 'Zoom in',
      menu: 'view',
      keys: ['Mod+Plus', 'Mod+='],
      run: () => zoomBy(1),
    },
    { id: 'appearance.zoomOut', title: 'Zoom out', menu: 'view', keys: 'Mod+-', run: () => zoomBy(-1) },
    {
      id: 'appearance.zoomReset',
      title: 'Actual size',
      menu: 'view',
      keys: 'Mod+0',
      run: () => (zoom.value = 1),
    },
  ]);
}
