import type { Emit } from '../protocol/contract';
import type { WorkerPool } from './workers/pool';

/** What the services share. */
export interface LabContext {
  emit: Emit;
  workers: WorkerPool;
}
