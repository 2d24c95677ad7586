import { useMediaQuery } from '@vueuse/core';
import { computed, shallowRef } from 'vue';

export const THEME_TITLES = {
  system: 'Follow the system',
  light: 'Light',
  dark: 'Dark',
  contrast: 'High contrast',
};

export type ThemeChoice = keyof typeof THEME_TITLES;
export type Theme = Exclude<ThemeChoice, 'system'>;

export const isThemeChoice = (value: unknown): boolean => Object.hasOwn(THEME_TITLES, String(value));

const prefersDark = useMediaQuery('(prefers-color-scheme: dark)');
const prefersContrast = useMediaQuery('(prefers-contrast: more)');

export const chosenTheme = shallowRef<ThemeChoice>('system');

/** The theme in force. The CSS variables have changed by the time a watcher of it runs. */
export const theme = computed<Theme>(() => {
  if (chosenTheme.value !== 'system') return chosenTheme.value;
  if (prefersContrast.value) return 'contrast';
  return prefersDark.value ? 'dark' : 'light';
});
