import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'stack',
  title: 'Stack',
  group: 'stack',
  order: 0,
  component: () => import('./StackPane.vue'),
  tools: () => import('./StackTools.vue'),
} satisfies Pane;
