import type { Deflate } from '../../platform/deflate';
import type { Files } from '../../platform/files';

/**
 * Work too long for the main thread. Each entry is `name: () => import('./module')`, and that module exports
 * `run(input, reportProgress, files, deflate)`.
 */
export const tasks = {
  checkFiles: () => import('../grading/check-files'),
  replayTest: () => import('../grading/replay-test'),
  tryFault: () => import('../grading/try-fault'),
  readUpload: () => import('../classroom/read-upload'),
  examineSolution: () => import('../classroom/examine-solution'),
  filmRun: () => import('../images/film-run'),
  buildMaze: () => import('../tiles/build-maze'),
  buildDungeon: () => import('../tiles/build-dungeon'),
  filmMaze: () => import('../tiles/film-maze'),
  checkMazes: () => import('../../tiles/verifier/illustrate'),
  writeBoard: () => import('../tiles/write-board'),
};

type ReportProgress = (progress: unknown) => void;
type LoadTask = () => Promise<{
  run(input: unknown, reportProgress: ReportProgress, files: Files, deflate: Deflate): unknown;
}>;

/** What a platform's background thread does when it is asked for a task. */
export async function runTask(
  name: string,
  input: unknown,
  reportProgress: ReportProgress,
  files: Files,
  deflate: Deflate,
): Promise<unknown> {
  return (await (tasks as Record<string, LoadTask>)[name]()).run(input, reportProgress, files, deflate);
}
