export const gradingTasks = {
  checkFiles: () => import('./check-files'),
  examineArchive: () => import('./examine-archive'),
};
