import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'words',
  title: 'Words',
  group: 'memory',
  order: 5,
  component: () => import('./WordsPane.vue'),
} satisfies Pane;
