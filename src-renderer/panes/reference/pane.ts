import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'reference',
  title: 'Reference',
  group: 'memory',
  order: 90,
  component: () => import('./ReferencePane.vue'),
  onRequest: true,
} satisfies Pane;
