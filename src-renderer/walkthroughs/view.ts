import type { View } from '../shared/views';

export default {
  title: 'Walkthroughs',
  order: 10,
  component: () => import('./WalkthroughsView.vue'),
} satisfies View;
