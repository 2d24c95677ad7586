import { gradingTasks } from '../grading/tasks';
import { picturesTasks } from '../pictures/tasks';
import { studioTasks } from '../studio/tasks';

/**
 * Work too long for the main thread. Each entry is `name: () => import('./module')`, and that module exports
 * `run(input, reportProgress)`. Inputs, progress and results cross by structured clone.
 */
export const tasks = { ...gradingTasks, ...picturesTasks, ...studioTasks };
