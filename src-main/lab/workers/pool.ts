import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pool } from 'workerpool';
import type { Pool } from 'workerpool';
import type { tasks } from './tasks';

type TaskName = keyof typeof tasks;
type Task<Name extends TaskName> = (typeof tasks)[Name] extends () => Promise<{
  run(input: infer Input, reportProgress: (progress: infer Progress) => void): infer Result;
}>
  ? { input: Input; progress: Progress; result: Awaited<Result> }
  : never;

export interface TaskOptions<Name extends TaskName> {
  onProgress?: (progress: Task<Name>['progress']) => void;
  /** Aborting ends the task's thread at once, and rejects the promise. */
  signal?: AbortSignal;
}

/** Runs tasks on worker threads, which start at first use. A thread that crashes is replaced. */
export class WorkerPool {
  private readonly threads: Pool;

  constructor(size: number = availableParallelism(), script: string = join(__dirname, 'worker.js')) {
    this.threads = pool(script, { maxWorkers: size, workerType: 'thread', workerTerminateTimeout: 50 });
  }

  async run<Name extends TaskName>(
    name: Name,
    input: Task<Name>['input'],
    { onProgress, signal }: TaskOptions<Name> = {},
  ): Promise<Task<Name>['result']> {
    signal?.throwIfAborted();
    const job = this.threads.exec('runTask', [name, input], { on: onProgress });
    const cancel = (): void => void job.cancel();
    signal?.addEventListener('abort', cancel);
    try {
      return await job;
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  async close(): Promise<void> {
    await this.threads.terminate(true);
  }
}
