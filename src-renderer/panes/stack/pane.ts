import type { Pane } from '../../pane-kit/pane-registry';

export default {
  id: 'stack',
  title: 'Stack',
  group: 'stack',
  order: 0,
  component: () => import('./StackPane.vue'),
  tools: () => import('./StackTools.vue'),
} satisfies Pane;
