import { clamp } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { MEMORY_BYTES } from '../../../src-main/beta/architecture';
import { extension } from '../../pane-kit/extension';
import { Bitmap } from '../../../src-main/data-views/bitmap';
import { useProjectStore } from '../../stores/project';
import { useSelectionStore } from '../../stores/selection';

export const VIEW = { x: 0, y: 0, width: 256, height: 128 };
export const LINE_BYTES = VIEW.width / 8;
export const VIEW_BYTES = LINE_BYTES * VIEW.height;

/** What the memory view shows. */
export const useMemoryViewStore = defineStore('memoryView', () => {
  const project = useProjectStore();
  const selection = useSelectionStore();
  const firstAddress = ref(0);
  const bitmap = computed(
    () =>
      new Bitmap({
        ...VIEW,
        byteAddress: firstAddress.value,
        bitsPerPixel: 1,
        leftmost: 'low',
        firstRow: 'top',
        paddedRows: false,
      }),
  );
  const layer = computed(() => (firstAddress.value === 0 ? extension.value?.memoryLayer : undefined));

  /** Starts at the line that holds an address, or as near as the ends of memory allow. */
  function startAt(byteAddress: number): void {
    firstAddress.value = clamp(byteAddress - (byteAddress % LINE_BYTES), 0, MEMORY_BYTES - VIEW_BYTES);
  }

  function bringIntoSight(byteAddress: number): void {
    if (bitmap.value.areasOf({ byteAddress }).length === 0)
      startAt(byteAddress < VIEW_BYTES ? 0 : byteAddress);
  }

  watch(
    () => project.id,
    () => startAt(0),
  );
  // A close-up goes wherever its words are. Otherwise an extension's picture stays, and other panes show far words.
  watch(
    () => selection.spotlight,
    ({ words = [], elements = [], zoom }) => {
      if (elements.length > 0 || (extension.value && !zoom)) startAt(0);
      else if (words.length > 0) bringIntoSight(words[0]);
    },
    { immediate: true },
  );

  return { firstAddress, bitmap, layer, startAt, bringIntoSight };
});
