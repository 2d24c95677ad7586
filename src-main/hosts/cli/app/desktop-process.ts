import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { findElectron } from './electron-binary';

const PACKAGE_FOLDER = join(__dirname, '../..');
/** A failure later than this is a crash, not a failure to start. */
const START_MILLISECONDS = 10_000;

/** Runs the desktop app until it ends. If it can't start, answers with the reason. */
export async function runDesktop(path: string | undefined): Promise<string | undefined> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return 'There is no display for Electron';
  }
  const electron = await findElectron();
  if ('obstacle' in electron) return electron.obstacle;

  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const started = Date.now();
  const desktop = spawn(electron.binary, [PACKAGE_FOLDER, ...flags, ...(path ? [resolve(path)] : [])], {
    stdio: ['ignore', 'inherit', 'pipe'],
    // The terminals of some editors set this, which would make Electron a plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  let complaints = '';
  desktop.stderr.on('data', (chunk) => (complaints = (complaints + chunk).slice(-2000)));
  let stopped = false;
  const stop = (): void => void (stopped = desktop.kill());
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const [status] = await once(desktop, 'close').catch((error: Error) => [(complaints = error.message)]);
  process.off('SIGINT', stop).off('SIGTERM', stop);

  if (status === 0 || stopped) return undefined;
  const lastWords = complaints.trim().split('\n').at(-1) || `exit status ${status}`;
  if (Date.now() - started < START_MILLISECONDS) return `Electron failed to start (${lastWords})`;
  throw new Error(`Electron ended unexpectedly (${lastWords})`);
}
