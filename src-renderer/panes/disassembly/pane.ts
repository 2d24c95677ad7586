import type { Pane } from '../../pane-kit/pane';

export default {
  id: 'disassembly',
  title: 'Disassembly',
  group: 'source',
  order: 50,
  component: () => import('./DisassemblyPane.vue'),
} satisfies Pane;
