import { join } from 'node:path';
import { createBirpc } from 'birpc';
import { onTestFinished } from 'vitest';
import { Lab } from '../../src-main/lab/lab';
import { NodeFiles } from '../../src-main/platform/node/files';
import { NodeStore } from '../../src-main/platform/node/store';
import { NodeTasks } from '../../src-main/platform/node/tasks';
import { rpcOptions } from '../../src-main/protocol/channel';
import { ROOT, scratchFolder } from './cli';

/** A lab in this process, as a host would start it. `notices` fills with what a window would show. */
export function startLab({
  path = undefined,
  root = undefined,
  data = scratchFolder(),
  desktop = undefined,
} = {}) {
  const files = new NodeFiles(root);
  const tasks = new NodeTasks({ root: files.root, script: join(ROOT, 'out/main/worker.js') });
  const lab = new Lab({ files, store: new NodeStore(data), tasks, desktop });
  onTestFinished(() => lab.close());
  lab.start(path);

  const notices: string[] = [];
  let toRenderer;
  const notify = (event, payload) => void (event === 'notice' && notices.push(payload.message));
  createBirpc({ notify }, rpcOptions({ send() {}, onMessage: (listener) => (toRenderer = listener) }));
  lab.connect({ send: (message) => toRenderer(message), onMessage() {} });
  const startup = lab.services.shell.start();
  notices.push(...startup.notices.map(({ message }) => message));

  const { workspace } = lab.services;
  const file = (name) => workspace.project().files.find((candidate) => candidate.name === name);
  return {
    lab,
    ...lab.services,
    project: lab.context.project,
    data,
    notices,
    preferences: startup.preferences,
    file,
    /** Replaces a file's text, as typing does. */
    edit: (name, text) =>
      workspace.edit({ projectId: lab.context.project.id, name, text, revision: file(name).revision }),
  };
}
