import type { Pane } from '../../pane-kit/pane';
import { useProblemsStore } from '../../stores/problems';

export default {
  id: 'problems',
  title: 'Problems',
  group: 'bottom',
  order: 0,
  component: () => import('./ProblemsPane.vue'),
  badge: () => useProblemsStore().listed.length,
} satisfies Pane;
