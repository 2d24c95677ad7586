import { useEventListener, useMutationObserver } from '@vueuse/core';
import { shallowRef } from 'vue';

const values = shallowRef(new Map<string, string>());

function forget(): void {
  values.value = new Map();
}

useMutationObserver(document.documentElement, forget, { attributes: true });
useEventListener(document.fonts, 'loadingdone', forget);

/** The value of a theme token such as `--accent`. Reactive: a stage that reads it redraws with the theme. */
export function themeValue(property: string): string {
  let value = values.value.get(property);
  if (value === undefined) {
    value = getComputedStyle(document.documentElement).getPropertyValue(property).trim();
    values.value.set(property, value);
  }
  return value;
}

/** The pixels in one rem, which grows in presenter mode. */
export function remPixels(): number {
  return parseFloat(themeValue('font-size'));
}
