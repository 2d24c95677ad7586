import type { Pane } from '../lab/pane-registry';

export default {
  id: 'console',
  title: 'Console',
  group: 'bottom',
  order: 20,
  component: () => import('./ConsolePane.vue'),
} satisfies Pane;
