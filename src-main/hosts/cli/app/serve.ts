import { dirname, resolve } from 'node:path';
import { Lab } from '../../../lab/lab';
import { nodePlatform } from '../../../platform/node/platform';
import { kindAt } from '../../../workspace/read-text';
import { serveLab } from '../../browser/server';
import { files } from '../files';

export async function serve(
  path: string | undefined,
  options: { port: number; open: boolean },
): Promise<void> {
  const target = resolve(path ?? '.');
  const root = kindAt(files, path ?? target) === 'folder' ? target : dirname(target);
  const lab = new Lab(nodePlatform(root));
  const { url, singleUseUrl } = await serveLab(lab, options.port);
  lab.start(path === undefined ? undefined : target);

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit());
  process.once('exit', () => void lab.close());
  console.log(url);
  console.error(`Beta Lab can read and write in ${root} alone. Press Ctrl+C to stop.`);
  if (options.open) await openBrowser(singleUseUrl);
}

async function openBrowser(url: string): Promise<void> {
  const explain = (): void => console.error('No browser could be started. Open the address above in one.');
  const { default: open } = await import('open');
  await open(url).then((opener) => opener.on('error', explain), explain);
}
