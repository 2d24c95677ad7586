import type { Pane } from '../../pane-kit/pane';
import { useBreakpointsStore } from '../../stores/breakpoints';

export default {
  id: 'watch',
  title: 'Breakpoints',
  group: 'bottom',
  order: 50,
  component: () => import('./WatchPane.vue'),
  badge() {
    const { breakpoints, watchpoints } = useBreakpointsStore();
    return breakpoints.length + watchpoints.length;
  },
} satisfies Pane;
