import { defineStore } from 'pinia';
import { computed, ref, watch, watchSyncEffect } from 'vue';
import type { CacheSettings } from '../../src-main/protocol/timing';
import { api } from '../api/api';
import { useSetting } from './settings';

const powersOfTwo = (most: number): number[] =>
  Array.from({ length: Math.log2(most) + 1 }, (_, power) => 2 ** power);
const numbered = (values: number[]): [number, string][] => values.map((value) => [value, String(value)]);

/** Each setting's values, with their names. `all` ways make the cache fully associative. */
export const CHOICES = {
  lines: { label: 'Lines', options: numbered(powersOfTwo(4096)) },
  wordsPerLine: { label: 'Words a line', options: numbered(powersOfTwo(32)) },
  ways: { label: 'Ways', options: [[1, '1 (direct)'], ...numbered([2, 4, 8]), ['all', 'All']] },
  replacement: {
    label: 'Replace',
    options: [
      ['lru', 'LRU'],
      ['fifo', 'FIFO'],
      ['random', 'Random'],
      ['cycle', 'Cycle'],
    ],
  },
  writeBack: {
    label: 'Write',
    options: [
      [false, 'Through'],
      [true, 'Back'],
    ],
  },
} satisfies Record<keyof CacheSettings, { label: string; options: [unknown, string][] }>;

type Chosen = Omit<CacheSettings, 'ways'> & { ways: number | 'all' };

const DEFAULTS: Chosen = { lines: 16, wordsPerLine: 4, ways: 2, replacement: 'lru', writeBack: true };

function isChosen(stored: unknown): boolean {
  return Object.entries(CHOICES).every(([name, { options }]) =>
    options.some(([value]) => value === Object(stored)[name]),
  );
}

/** The settings are remembered. The model itself starts switched off, since it slows the machine. */
export const useCacheStore = defineStore('cache', () => {
  const isOn = ref(false);
  const chosen = useSetting('cache.settings', { ...DEFAULTS }, isChosen);
  const settings = computed<CacheSettings>(() => {
    const { lines, ways } = chosen.value;
    return { ...chosen.value, ways: ways === 'all' ? lines : ways };
  });
  // A set can't have more ways than the cache has lines.
  watchSyncEffect(() => {
    const { lines, ways } = chosen.value;
    if (ways !== 'all' && ways > lines) chosen.value.ways = lines;
  });

  // At once too, in case a window before this one left the model on.
  watch(
    () => (isOn.value ? settings.value : null),
    (wanted) => api.timing.setCache(wanted),
    { immediate: true },
  );

  return { isOn, chosen, settings };
});
