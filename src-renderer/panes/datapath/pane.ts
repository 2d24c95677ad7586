import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'datapath',
  title: 'Datapath',
  group: 'memory',
  order: 60,
  component: () => import('./DatapathPane.vue'),
  presentedWith: [],
  onRequest: true,
} satisfies Pane;
