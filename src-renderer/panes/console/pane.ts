import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'console',
  title: 'Console',
  group: 'bottom',
  order: 20,
  component: () => import('./ConsolePane.vue'),
} satisfies Pane;
