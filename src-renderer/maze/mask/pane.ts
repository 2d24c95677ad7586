import type { Pane } from '../../pane-kit/pane';
import { wantsMazePanes } from '../arrangement';

export default {
  id: 'mask',
  title: 'Mask calculator',
  group: 'mask',
  order: 0,
  component: () => import('./MaskPane.vue'),
  tools: () => import('./ModeSwitch.vue'),
  fits: wantsMazePanes,
} satisfies Pane;
