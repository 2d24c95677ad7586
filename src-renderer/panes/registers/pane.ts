import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'registers',
  title: 'Registers',
  group: 'registers',
  order: 0,
  component: () => import('./RegistersPane.vue'),
  tools: () => import('../../pane-kit/FormatSwitch.vue'),
} satisfies Pane;
