import { worker, workerEmit } from 'workerpool';
import { tasks } from './tasks';

type LoadTask = () => Promise<{ run(input: unknown, report: (progress: unknown) => void): unknown }>;

worker({
  async runTask(name: string, input: unknown): Promise<unknown> {
    const task = await (tasks as Record<string, LoadTask>)[name]();
    return task.run(input, workerEmit);
  },
});
