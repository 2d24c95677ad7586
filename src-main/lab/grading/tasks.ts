export const gradingTasks = {
  tryFault: () => import('./try-fault'),
  checkFiles: () => import('./check-files'),
  examineArchive: () => import('./examine-archive'),
};
