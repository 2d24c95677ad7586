import type { Ref } from 'vue';
import { useSetting } from '../../stores/settings';

/** What can be drawn over the bits. */
export const OVERLAY_TITLES = {
  path: 'Current cell and recursion path',
  writes: 'Recent writes',
  faults: 'Cycles, cut-off cells and damage',
  dim: 'Dim what is not maze or bitmap',
  numbers: 'Cell numbers and bit values, when zoomed in',
  addresses: 'Addresses',
};

export type Overlay = keyof typeof OVERLAY_TITLES;

/** An overlay is on unless it is false here. */
export const useOverlays = (): Ref<Partial<Record<Overlay, boolean>>> =>
  useSetting('memoryView.overlays', {});
