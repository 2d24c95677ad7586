import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { WritableComputedRef } from 'vue';
import type { z } from 'zod';
import { api } from '../api/api';
import { useProjectStore } from './project';

const useProjectSettingsStore = defineStore('project-settings', () => {
  const project = useProjectStore();
  const values = shallowRef<Record<string, unknown>>({});

  async function load(projectId: number): Promise<void> {
    values.value = {};
    const stored = await api.workspace.projectSettings();
    if (projectId === project.id) values.value = { ...stored, ...values.value };
  }
  watch(() => project.id, load, { immediate: true, flush: 'sync' });

  function set(key: string, value: unknown): void {
    const json = JSON.stringify(value);
    if (json === JSON.stringify(values.value[key])) return;
    values.value = { ...values.value, [key]: value };
    void api.workspace.setProjectSetting({ projectId: project.id, key, value: JSON.parse(json) });
  }

  return { values, set };
});

/**
 * A JSON value that is kept with the open project, also between launches. Replace it whole to change it.
 * It is `fallback` until the project's own has arrived, and if that does not fit the schema.
 */
export function useProjectSetting<Value>(
  key: string,
  schema: z.ZodType<Value>,
  fallback: Value,
): WritableComputedRef<Value> {
  const settings = useProjectSettingsStore();
  const stored = computed(() => settings.values[key]);
  return computed({
    get: () => schema.safeParse(stored.value).data ?? fallback,
    set: (value) => settings.set(key, value),
  });
}
