import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { MOST_CHECKED_MEGABYTES, type CheckedFile } from '../../../../src-main/protocol/tiles';
import { api, Refused } from '../../../api/api';
import { choosePath } from '../../../ui/dialogs';
import { useTiles } from './tiles';

/** A program's text maze, which takes the place of the boards while it is looked at. */
export const useChecking = defineStore('tiles-checking', () => {
  const tiles = useTiles();
  const mazeIndex = shallowRef(0);
  const findingIndex = shallowRef<number>();
  /** Counts the mazes that were shown, since each needs a canvas of its own. */
  const shownCount = shallowRef(0);
  const maze = computed(() => tiles.checked?.mazes[mazeIndex.value]);

  async function show(work: Promise<CheckedFile | null>): Promise<void> {
    const checked = await tiles.perform('Checking', work);
    if (checked) [tiles.boards, tiles.checked] = [[], checked];
  }

  async function choose(): Promise<void> {
    const path = await choosePath({ kind: 'open', title: "Choose a program's output" });
    if (path) await show(api.tiles.check({ source: { path }, open: '' }));
  }

  async function take(content: Blob, name: string): Promise<void> {
    if (content.size > MOST_CHECKED_MEGABYTES * 2 ** 20)
      throw new Refused(
        `${name} is larger than ${MOST_CHECKED_MEGABYTES} MB. Check it with "betalab verify-maze".`,
      );
    const bytes = new Uint8Array(await content.arrayBuffer());
    await show(api.tiles.check({ source: { name, bytes }, open: '' }));
  }

  const setOpenMarks = (open: string): Promise<void> => show(api.tiles.check({ open }));

  watch(
    () => tiles.checked,
    (checked) => (mazeIndex.value = Math.max(0, checked?.mazes.findIndex(({ valid }) => !valid) ?? 0)),
    { immediate: true, flush: 'sync' },
  );
  watch(maze, () => ([findingIndex.value, shownCount.value] = [undefined, shownCount.value + 1]), {
    flush: 'sync',
  });

  return { maze, mazeIndex, findingIndex, shownCount, choose, take, setOpenMarks };
});
