import type { View } from '../shared/views';

export default { title: 'Lab', order: 0, component: () => import('./LabView.vue') } satisfies View;
