import type { Ref } from 'vue';
import { extension } from '../../pane-kit/extension';
import { useSetting } from '../../stores/settings';

/** What can be drawn over the bits of the open program, by id. */
export const overlayTitles = (): Record<string, string> => ({
  writes: 'Recent writes',
  numbers: 'Bit values, when zoomed in',
  addresses: 'Addresses',
  ...extension.value?.memoryLayer.overlayTitles,
});

/** An overlay is on unless it is false here. */
const useOverlays = (): Ref<Record<string, boolean>> => useSetting('memoryView.overlays', {});

export const isOverlayOn = (id: string): boolean => useOverlays().value[id] !== false;

export function toggleOverlay(id: string): void {
  useOverlays().value[id] = !isOverlayOn(id);
}
