import type { TaskOptions, Tasks } from '../../platform/tasks';
import type { tasks } from './tasks';

type TaskName = keyof typeof tasks;
type Task<Name extends TaskName> = (typeof tasks)[Name] extends () => Promise<{
  run(
    input: infer Input,
    reportProgress: (progress: infer Progress) => void,
    ...platform: never[]
  ): infer Result;
}>
  ? { input: Input; progress: Progress; result: Awaited<Result> }
  : never;

/** The platform's background threads, with the types of the tasks that they run. */
export class WorkerPool {
  constructor(private readonly threads: Tasks) {}

  /** How many tasks run at a time. */
  get size(): number {
    return this.threads.size;
  }

  sharedBuffer(byteLength: number): ArrayBufferLike {
    return this.threads.sharedBuffer(byteLength);
  }

  run<Name extends TaskName>(
    name: Name,
    input: Task<Name>['input'],
    options: TaskOptions<Task<Name>['progress']> = {},
  ): Promise<Task<Name>['result']> {
    return this.threads.run(name, input, options as TaskOptions) as Promise<Task<Name>['result']>;
  }

  close(): Promise<void> {
    return this.threads.close();
  }
}
