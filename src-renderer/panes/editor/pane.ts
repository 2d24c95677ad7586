import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'source',
  title: 'Source',
  group: 'source',
  order: 0,
  component: () => import('./SourcePane.vue'),
} satisfies Pane;
