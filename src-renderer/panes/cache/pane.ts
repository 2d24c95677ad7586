import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'cache',
  title: 'Cache',
  group: 'memory',
  order: 70,
  component: () => import('./CachePane.vue'),
  presentedWith: ['source'],
  onRequest: true,
} satisfies Pane;
