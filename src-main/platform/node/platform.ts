import type { Platform } from '../platform';
import { NodeFiles } from './files';
import { NodeStore } from './store';
import { NodeTasks } from './tasks';

/** This computer's disks and cores. With a `root`, only the files under it. */
export function nodePlatform(root?: string): Platform {
  const files = new NodeFiles(root);
  return { files, store: new NodeStore(), tasks: new NodeTasks({ root: files.root }) };
}
