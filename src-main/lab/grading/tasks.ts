export const gradingTasks = {
  tryFault: () => import('./try-fault'),
  replayTest: () => import('./replay-test'),
  checkFiles: () => import('./check-files'),
};
