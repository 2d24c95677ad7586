import { gradingTasks } from '../grading/tasks';
import { imagesTasks } from '../images/tasks';
import { tilesTasks } from '../tiles/tasks';

/**
 * Work too long for the main thread. Each entry is `name: () => import('./module')`, and that module exports
 * `run(input, reportProgress)`. Inputs, progress and results cross by structured clone.
 */
export const tasks = { ...gradingTasks, ...imagesTasks, ...tilesTasks };
