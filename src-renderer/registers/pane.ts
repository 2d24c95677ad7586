import type { Pane } from '../lab/pane-registry';

export default {
  id: 'registers',
  title: 'Registers',
  group: 'registers',
  order: 0,
  component: () => import('./RegistersPane.vue'),
  tools: () => import('../lab/FormatSwitch.vue'),
} satisfies Pane;
