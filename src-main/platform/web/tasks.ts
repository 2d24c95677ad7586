import { Refusal } from '../../base/refusal';
import type { TaskOptions, Tasks } from '../tasks';
import type { FileOrFolder, Tree, WebFiles } from './files';

/** A worker has no way to reach the lab's files, so it is sent them whenever they have changed. */
export interface TaskRequest {
  name: string;
  input: unknown;
  tree?: Tree;
}

/** `written` is what the task has streamed into files. An error's class does not survive the trip. */
export type TaskMessage =
  | { progress: unknown }
  | { result: unknown; written: [path: string, item: FileOrFolder][] }
  | { error: string; isRefusal: boolean };

interface Thread {
  worker: Worker;
  /** That of the files which it has. */
  revision?: number;
}

/** Each worker compiles the lab anew, which a Chromebook feels. */
const MOST_THREADS = 4;

/** Web workers, which start at first use. One that fails or is aborted is replaced. */
export class WebTasks implements Tasks {
  readonly size = Math.min(MOST_THREADS, Math.max(2, navigator.hardwareConcurrency));
  private readonly idle: Thread[] = [];
  private readonly busy = new Set<Thread>();
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly script: string,
    private readonly files: WebFiles,
  ) {}

  /** Sharing memory takes headers that a plain file server does not send. */
  sharedBuffer(byteLength: number): ArrayBufferLike {
    return new ArrayBuffer(byteLength);
  }

  async run(name: string, input: unknown, options: TaskOptions): Promise<unknown> {
    while (this.busy.size >= this.size) await new Promise<void>((resolve) => this.waiting.push(resolve));
    const thread = this.idle.pop() ?? { worker: new Worker(this.script, { type: 'module' }) };
    this.busy.add(thread);
    let outcome: Exclude<TaskMessage, { progress: unknown }>;
    try {
      outcome = await this.ask(thread, name, input, options);
      this.idle.push(thread);
    } catch (error) {
      thread.worker.terminate();
      throw error;
    } finally {
      this.busy.delete(thread);
      this.waiting.shift()?.();
    }
    if ('error' in outcome) throw outcome.isRefusal ? new Refusal(outcome.error) : new Error(outcome.error);
    for (const [path, item] of outcome.written) this.files.put(path, item);
    return outcome.result;
  }

  async close(): Promise<void> {
    for (const { worker } of [...this.idle.splice(0), ...this.busy]) worker.terminate();
  }

  private ask(
    thread: Thread,
    name: string,
    input: unknown,
    { onProgress, signal }: TaskOptions,
  ): Promise<Exclude<TaskMessage, { progress: unknown }>> {
    const { worker } = thread;
    const { tree, revision } = this.files;
    const listening = new AbortController();
    return new Promise<Exclude<TaskMessage, { progress: unknown }>>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal });
      worker.onerror = (event) => reject(new Error(event.message ?? 'A worker could not be loaded.'));
      worker.onmessage = ({ data }: MessageEvent<TaskMessage>) =>
        'progress' in data ? onProgress?.(data.progress) : resolve(data);
      worker.postMessage({
        name,
        input,
        tree: thread.revision === revision ? undefined : tree,
      } satisfies TaskRequest);
      thread.revision = revision;
    }).finally(() => listening.abort());
  }
}
