import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'visited',
  title: 'Visited bitmap',
  group: 'visited',
  order: 0,
  component: () => import('./VisitedPane.vue'),
} satisfies Pane;
