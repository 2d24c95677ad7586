import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';

/** An installer that neither downloads nor unpacks anything for this long is blocked. */
const STALL_SECONDS = 30;
/** What Electron's installer declares that it needs. */
const INSTALLER_NODE = '22.12';

/** Electron's own `require` would install it too, but hangs on a blocked download and ignores proxies. */
export async function findElectron(): Promise<{ binary: string } | { obstacle: string }> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const folder = packageFolder();
  if (!override && !folder) return { obstacle: 'The package electron is not installed' };
  const binary = (): string => {
    const pathFile = folder && join(folder, 'path.txt');
    const name = pathFile && existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
    return join(override ?? join(folder, 'dist'), name);
  };
  // The installer writes path.txt last, so a binary without it is half unpacked.
  if (!override && !(existsSync(join(folder, 'path.txt')) && existsSync(binary()))) {
    const failure = await installElectron(folder);
    if (failure) return { obstacle: `Electron can't be downloaded (${failure})` };
  }
  return existsSync(binary()) ? { binary: binary() } : { obstacle: `There is no Electron at ${binary()}` };
}

function packageFolder(): string {
  try {
    return dirname(createRequire(__filename).resolve('electron/package.json'));
  } catch {
    return '';
  }
}

/** Runs the installer in Electron's package for as long as it gets on. If it fails, answers with the reason. */
export async function installElectron(
  folder: string,
  stallSeconds: number = STALL_SECONDS,
): Promise<string | undefined> {
  const downloads = mkdtempSync(join(tmpdir(), 'betalab-electron-'));
  const installer = spawn(process.execPath, [join(folder, 'install.js')], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, ...proxyVariables(), TMPDIR: downloads, TEMP: downloads },
  });
  const notice = setTimeout(
    () => console.error('Installing Electron. This happens once; "betalab serve" works without it.'),
    2000,
  );
  const stall = setTimeout(() => installer.kill(), stallSeconds * 1000);
  let bytesSeen = 0;
  const poll = setInterval(() => {
    const bytes = bytesIn(downloads) + bytesIn(join(folder, 'dist'));
    if (bytes !== bytesSeen) stall.refresh();
    bytesSeen = bytes;
  }, 250);
  const [complaints, [status]] = await Promise.all([text(installer.stderr), once(installer, 'exit')]);
  for (const timer of [notice, stall, poll]) clearTimeout(timer);
  rmSync(downloads, { recursive: true, force: true, maxRetries: 5 });

  if (status === 0) return undefined;
  if (installer.killed) return `nothing arrived for ${stallSeconds} seconds`;
  const reason = /^\w*Error\b.*/m.exec(complaints)?.[0] ?? `exit status ${status}`;
  const isNodeOld = process.versions.node.localeCompare(INSTALLER_NODE, 'en', { numeric: true }) < 0;
  return isNodeOld ? `${reason}; its installer asks for Node.js ${INSTALLER_NODE}` : reason;
}

/** The installer heeds the usual variables only when told to, and knows nothing of npm's settings. */
function proxyVariables(): NodeJS.ProcessEnv {
  const { env } = process;
  const plain = env.http_proxy ?? env.HTTP_PROXY ?? env.npm_config_proxy;
  const secure = env.https_proxy ?? env.HTTPS_PROXY ?? env.npm_config_https_proxy;
  return plain || secure ? { ELECTRON_GET_USE_PROXY: 'true', http_proxy: plain, https_proxy: secure } : {};
}

function bytesIn(folder: string): number {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return names.reduce(
      (sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
      0,
    );
  } catch {
    // The installer makes and removes these folders as it goes.
    return 0;
  }
}
