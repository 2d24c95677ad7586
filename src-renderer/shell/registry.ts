import { defineAsyncComponent } from 'vue';
import type { View } from '../ui/views';

/** Each folder's `view.ts` adds a tab to the top bar. */
export const views = Object.entries(
  import.meta.glob<View>('../views/*/view.ts', { eager: true, import: 'default' }),
)
  .map(([path, view]) => ({
    ...view,
    id: path.split('/')[2],
    component: defineAsyncComponent(view.component),
  }))
  .sort((a, b) => a.order - b.order);

/** Each folder's `setup.ts` exports a function that runs once at start, as a part of the frame's own setup. */
export const setups = Object.values(
  import.meta.glob<() => void>('../**/setup.ts', { eager: true, import: 'default' }),
);
