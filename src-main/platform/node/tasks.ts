import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pool } from 'workerpool';
import type { Pool } from 'workerpool';
import { Refusal } from '../../base/refusal';
import type { TaskOptions, Tasks } from '../tasks';

interface ThreadOptions {
  size?: number;
  /** Confines the files that tasks are given. */
  root?: string;
  script?: string;
}

/** Worker threads, which start at first use. A thread that crashes is replaced. */
export class NodeTasks implements Tasks {
  readonly size: number;
  private readonly root: string | undefined;
  private readonly threads: Pool;
  private isClosed = false;

  constructor({
    size = availableParallelism(),
    root,
    script = join(__dirname, 'worker.js'),
  }: ThreadOptions = {}) {
    this.size = size;
    this.root = root;
    this.threads = pool(script, { maxWorkers: size, workerType: 'thread', workerTerminateTimeout: 50 });
  }

  sharedBuffer(byteLength: number): ArrayBufferLike {
    return new SharedArrayBuffer(byteLength);
  }

  async run(name: string, input: unknown, { onProgress, signal }: TaskOptions): Promise<unknown> {
    signal?.throwIfAborted();
    const job = this.threads.exec('runTask', [name, input, this.root], { on: onProgress });
    const cancel = (): void => void job.cancel();
    signal?.addEventListener('abort', cancel);
    try {
      return await job;
    } catch (error) {
      throw this.isClosed ? new Refusal('Beta Lab is closing.') : error;
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.threads.terminate(true);
  }
}
