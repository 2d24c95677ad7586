import { watch, type Ref } from 'vue';
import { useSelectionStore } from '../../stores/selection';
import type { PanZoom } from '../../ui/pixi/pan-zoom';
import type { Size } from '../../ui/pixi/stage';
import { BIT_VALUE_SCALE } from './draw-labels';
import { useMemoryViewStore } from './store';

/** Bits left in sight around what is framed. */
const SURROUNDINGS = 2;

/** Frames a spotlight that asks for a close-up, and shows the whole view again after it. */
export function useCloseUps(panZoom: PanZoom, size: Readonly<Ref<Size>>): void {
  const view = useMemoryViewStore();
  const selection = useSelectionStore();

  watch(
    [() => selection.spotlight, size],
    ([{ zoom, elements = [], words = [] }, { width, height }], [previous]) => {
      const areas = [
        ...elements.flatMap((index) => view.layer?.areaOfElement(index) ?? []),
        ...words.flatMap((byteAddress) => view.bitmap.areasOf({ byteAddress })),
      ];
      if (!zoom || areas.length === 0) return previous.zoom && panZoom.fit();
      const [left, top] = (['x', 'y'] as const).map(
        (axis) => Math.min(...areas.map((area) => area[axis])) - SURROUNDINGS,
      );
      const right = Math.max(...areas.map((area) => area.x + area.width)) + SURROUNDINGS;
      const bottom = Math.max(...areas.map((area) => area.y + area.height)) + SURROUNDINGS;
      // Elements alone are shown with their numbers, which give way to bit values closer in.
      const largestScale = words.length > 0 ? Infinity : BIT_VALUE_SCALE - 1;
      const scale = Math.min(width / (right - left), height / (bottom - top), largestScale);
      panZoom.lookAt({ x: (left + right) / 2, y: (top + bottom) / 2 }, scale);
    },
  );
}
