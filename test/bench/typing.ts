import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { Lab } from '../../src-main/lab/lab';
import { NodeFiles } from '../../src-main/platform/node/files';
import { NodeStore } from '../../src-main/platform/node/store';
import { NodeTasks } from '../../src-main/platform/node/tasks';
import { timings } from './measure';
import type { BenchContext } from './measure';

/** The milliseconds from each of several edits of one file to its verdict. */
export async function verdictDelays(
  { root, scratch }: BenchContext,
  { assignment = undefined, ...origin },
  name: string,
  textOf: (round: number) => string,
) {
  const lab = new Lab({
    files: new NodeFiles(),
    store: new NodeStore(mkdtempSync(join(scratch, 'data'))),
    tasks: new NodeTasks({ size: 1, script: join(root, 'out/main/worker.js') }),
  });
  const { context, services } = lab;
  let onVerdict = () => {};
  context.emit = (event, payload) =>
    void (event === 'verdictChanged' && payload.state === 'done' && onVerdict());
  const nextVerdict = () => new Promise<void>((resolve) => (onVerdict = resolve));

  context.project.open(origin, { assignment });
  services.grading.verdict();
  await nextVerdict();
  const waits = await timings(15, async (round) => {
    services.workspace.edit({ projectId: context.project.id, name, text: textOf(round), revision: 0 });
    await nextVerdict();
  });
  await lab.close();
  return waits;
}
