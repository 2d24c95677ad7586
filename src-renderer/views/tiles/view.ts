import type { View } from '../../ui/views';

export default { title: 'Studio', order: 30, component: () => import('./TilesView.vue') } satisfies View;
