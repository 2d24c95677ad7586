import type { Pane } from '../lab/pane-registry';

export default {
  id: 'cache',
  title: 'Cache',
  group: 'memory',
  order: 70,
  component: () => import('./CachePane.vue'),
} satisfies Pane;
