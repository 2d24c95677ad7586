import { defineStore } from 'pinia';
import { computed } from 'vue';
import { extension } from '../../pane-kit/extension';
import { Bitmap } from '../../pane-kit/pictures/bitmap';

export const VIEW = { x: 0, y: 0, width: 256, height: 128 };
export const LINE_BYTES = VIEW.width / 8;

/** What the memory view shows. */
export const useMemoryViewStore = defineStore('memoryView', () => {
  const bitmap = computed(
    () =>
      new Bitmap({
        ...VIEW,
        byteAddress: 0,
        bitsPerPixel: 1,
        leftmost: 'low',
        firstRow: 'top',
        paddedRows: false,
      }),
  );
  const layer = computed(() => extension.value?.memoryLayer);

  return { bitmap, layer };
});
