import type { Files } from '../../platform/files';
import { gradingTasks } from '../grading/tasks';
import { imagesTasks } from '../images/tasks';
import { tilesTasks } from '../tiles/tasks';

/**
 * Work too long for the main thread. Each entry is `name: () => import('./module')`, and that module exports
 * `run(input, reportProgress, files)`.
 */
export const tasks = { ...gradingTasks, ...imagesTasks, ...tilesTasks };

type ReportProgress = (progress: unknown) => void;
type LoadTask = () => Promise<{ run(input: unknown, reportProgress: ReportProgress, files: Files): unknown }>;

/** What a platform's background thread does when it is asked for a task. */
export async function runTask(
  name: string,
  input: unknown,
  reportProgress: ReportProgress,
  files: Files,
): Promise<unknown> {
  return (await (tasks as Record<string, LoadTask>)[name]()).run(input, reportProgress, files);
}
