import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const PACKAGE_FOLDER = join(__dirname, '../..');
/** A download that brings nothing for this long is blocked. */
const STALL_SECONDS = 6;
/** A failure later than this is a crash, not a failure to start. */
const START_MILLISECONDS = 10_000;

/** Runs the desktop app until it ends. If it can't start, answers with the reason. */
export async function runDesktop(path: string | undefined): Promise<string | undefined> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return 'There is no display for Electron';
  }
  const binary = await findElectron();
  if (!binary) return "Electron's binary is not installed and can't be downloaded";

  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const started = Date.now();
  const desktop = spawn(binary, [PACKAGE_FOLDER, ...flags, ...(path ? [resolve(path)] : [])], {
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

/** Electron's own `require` would do this too, but waits in silence for a download that is blocked. */
async function findElectron(): Promise<string | undefined> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  let folder: string;
  try {
    folder = dirname(createRequire(__filename).resolve('electron/package.json'));
  } catch {
    folder = '';
  }
  const installed = (): string | undefined => {
    const pathFile = join(folder, 'path.txt');
    const name = folder && existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
    const binary = join(override ?? join(folder, 'dist'), name);
    return (override || folder) && existsSync(binary) ? binary : undefined;
  };
  if (!installed() && !override && folder) await download(join(folder, 'install.js'));
  return installed();
}

/** Runs Electron's installer, and gives up if no bytes reach its temporary folder. */
async function download(installer: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'betalab-electron-'));
  const child = spawn(process.execPath, [installer], {
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch },
  });
  let seconds = 0;
  const timer = setInterval(() => {
    if (holdsBytes(scratch)) {
      console.error('Downloading Electron. This happens once; "betalab serve" works without it.');
      clearInterval(timer);
    } else if (++seconds >= STALL_SECONDS) child.kill();
  }, 1000);
  await once(child, 'exit');
  clearInterval(timer);
  rmSync(scratch, { recursive: true, force: true });
}

function holdsBytes(folder: string): boolean {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).some((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() && stats.size > 0;
  });
}
