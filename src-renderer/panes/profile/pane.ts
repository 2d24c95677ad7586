import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'profile',
  title: 'Profile',
  group: 'memory',
  order: 75,
  component: () => import('./ProfilePane.vue'),
  onRequest: true,
} satisfies Pane;
