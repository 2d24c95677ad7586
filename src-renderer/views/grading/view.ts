import type { View } from '../../ui/views';

export default { title: 'Grading', order: 40, component: () => import('./GradingView.vue') } satisfies View;
