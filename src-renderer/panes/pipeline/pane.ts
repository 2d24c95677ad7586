import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'pipeline',
  title: 'Pipeline',
  group: 'memory',
  order: 65,
  component: () => import('./PipelinePane.vue'),
  onRequest: true,
} satisfies Pane;
