import type { View } from '../../ui/views';

export default { title: 'Lab', order: 0, component: () => import('./LabView.vue') } satisfies View;
