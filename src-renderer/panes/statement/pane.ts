import type { Pane } from '../../pane-kit/pane';
import { useProjectStore } from '../../stores/project';

export default {
  id: 'statement',
  title: 'Statement',
  group: 'memory',
  order: 5,
  component: () => import('./StatementPane.vue'),
  fits: () => Boolean(useProjectStore().assignment?.statement),
} satisfies Pane;
