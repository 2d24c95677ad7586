import type { Pane } from '../../pane-kit/pane';
import { useVerdictStore } from '../../stores/verdict';

export default {
  id: 'check',
  title: 'Check',
  group: 'bottom',
  order: 10,
  component: () => import('./CheckPane.vue'),
  badge: () => useVerdictStore().verdict?.findings.length ?? 0,
} satisfies Pane;
