import type { View } from '../shared/views';

export default { title: 'Grading', order: 40, component: () => import('./GradingView.vue') } satisfies View;
