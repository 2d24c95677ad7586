import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'memory-view',
  title: 'Memory view',
  group: 'memory',
  order: 0,
  component: () => import('./MemoryPane.vue'),
} satisfies Pane;
