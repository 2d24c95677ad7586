import type { Session } from '../debugger/session';
import type { Files } from '../platform/files';
import type { Emit } from '../protocol/contract';
import type { Notice } from '../protocol/shell';
import type { Debuggee } from './debug/debuggee';
import type { Project } from './project';
import type { WorkerPool } from './workers/pool';

/** Shows a notice in the window, now or once there is one. */
export type Notify = (kind: Notice['kind'], message: string) => void;

/** What the services share. */
export interface LabContext {
  emit: Emit;
  notify: Notify;
  workers: WorkerPool;
  files: Files;
  project: Project;
  session: Session;
  debuggee: Debuggee;
}
