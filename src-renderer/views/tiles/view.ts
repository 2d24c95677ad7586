import type { View } from '../../ui/views';

export default { title: 'Studio', order: 30, component: () => import('./StudioView.vue') } satisfies View;
