// The entry of each background thread, in every host that runs on Node.
import { worker, workerEmit } from 'workerpool';
import { runTask } from '../lab/workers/tasks';
import { deflate } from '../platform/node/deflate';
import { NodeFiles } from '../platform/node/files';

worker({
  runTask: (name: string, input: unknown, root?: string) =>
    runTask(name, input, workerEmit, new NodeFiles(root), deflate),
});
