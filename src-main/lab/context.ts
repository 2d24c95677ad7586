import type { Session } from '../debugger/session';
import type { Emit } from '../protocol/contract';
import type { Notice } from '../protocol/shell';
import type { Paths } from '../workspace/paths';
import type { Project } from './project';
import type { WorkerPool } from './workers/pool';

/** Shows a notice in the window, now or once there is one. */
export type Notify = (kind: Notice['kind'], message: string) => void;

/** What the services share. */
export interface LabContext {
  emit: Emit;
  notify: Notify;
  workers: WorkerPool;
  /** Every path from the renderer passes `paths.check`. */
  paths: Paths;
  project: Project;
  session: Session;
}
