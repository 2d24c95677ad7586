import { effectScope, ref, watch } from 'vue';
import type { Ref } from 'vue';
import { api } from '../api/api';

let stored: Record<string, unknown> = {};
const settings = new Map<string, Ref>();
// A setting outlives the component that first asked for it.
const scope = effectScope(true);

/** Called once, before anything is mounted. */
export function loadSettings(preferences: Record<string, unknown>): void {
  stored = preferences;
}

/**
 * A JSON value that is remembered between launches; all who use one key share one ref. A stored value is dropped
 * unless `isValid` accepts it, which by default asks that it be of the same type as `fallback`.
 */
export function useSetting<Value>(
  key: string,
  fallback: Value,
  isValid: (value: unknown) => boolean = (value) => isSameType(value, fallback),
): Ref<Value> {
  const known = settings.get(key);
  if (known) return known;
  const setting = ref(
    Object.hasOwn(stored, key) && isValid(stored[key]) ? stored[key] : fallback,
  ) as Ref<Value>;
  settings.set(key, setting);
  scope.run(() =>
    watch(
      () => JSON.stringify(setting.value ?? null),
      (json) => api.shell.setPreference({ key, value: JSON.parse(json) }),
    ),
  );
  return setting;
}

/** A setting whose value is one of the keys of `choices`. */
export function useChoiceSetting<Choice extends string>(
  key: string,
  choices: Record<Choice, string>,
  fallback: NoInfer<Choice>,
): Ref<Choice> {
  return useSetting(key, fallback, (value) => Object.hasOwn(choices, String(value)));
}

function isSameType(value: unknown, fallback: unknown): boolean {
  if (fallback === null || fallback === undefined) return true;
  return (
    value !== null && typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback)
  );
}
