import type { View } from '../../ui/views';

export default {
  title: 'Walkthroughs',
  order: 10,
  component: () => import('./WalkthroughsView.vue'),
} satisfies View;
