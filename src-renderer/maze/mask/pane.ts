import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'mask',
  title: 'Mask calculator',
  group: 'mask',
  order: 0,
  component: () => import('./MaskPane.vue'),
  tools: () => import('./ModeSwitch.vue'),
} satisfies Pane;
