import type { Pane } from '../../pane-kit/pane';
import { wantsMazePanes } from '../arrangement';

export default {
  id: 'visited',
  title: 'Visited bitmap',
  group: 'visited',
  order: 0,
  component: () => import('./VisitedPane.vue'),
  fits: wantsMazePanes,
} satisfies Pane;
