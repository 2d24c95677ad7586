import { useMediaQuery } from '@vueuse/core';
import { computed, shallowRef } from 'vue';

export type Theme = 'light' | 'dark' | 'contrast';

const prefersDark = useMediaQuery('(prefers-color-scheme: dark)');
const prefersContrast = useMediaQuery('(prefers-contrast: more)');

export const chosenTheme = shallowRef<Theme | 'system'>('system');

/** The theme in force. The CSS variables have changed by the time a watcher of it runs. */
export const theme = computed<Theme>(() => {
  if (chosenTheme.value !== 'system') return chosenTheme.value;
  if (prefersContrast.value) return 'contrast';
  return prefersDark.value ? 'dark' : 'light';
});
