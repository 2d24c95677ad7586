import type { Pane } from '../lab/pane-registry';

export default {
  id: 'words',
  title: 'Words',
  group: 'memory',
  order: 5,
  component: () => import('./WordsPane.vue'),
} satisfies Pane;
