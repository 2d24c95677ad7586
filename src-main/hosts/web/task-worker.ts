// The entry of each of the web edition's background threads.
import { isRefusal, Refusal } from '../../base/refusal';
import { runTask } from '../../lab/workers/tasks';
import { deflate } from '../../platform/web/deflate';
import { WebFiles } from '../../platform/web/files';
import type { Tree } from '../../platform/web/files';
import type { TaskMessage, TaskRequest } from '../../platform/web/tasks';
import { WORK_FOLDER } from '../../base/web-edition';

let known: Tree = new Map();
const send = (message: TaskMessage): void => postMessage(message);

onmessage = async ({ data: { name, input, tree = known } }: MessageEvent<TaskRequest>) => {
  known = tree;
  const files = new WebFiles(new Map(tree), WORK_FOLDER, (path) => {
    throw new Refusal(`Can't write ${path} in the background.`);
  });
  try {
    const result = await runTask(name, input, (progress) => send({ progress }), files, deflate);
    send({ result, written: [...files.tree].filter(([path, item]) => item && item !== tree.get(path)) });
  } catch (error) {
    send(
      isRefusal(error)
        ? { error: error.message, isRefusal: true }
        : { error: String((error as Error).stack ?? error), isRefusal: false },
    );
  }
};
