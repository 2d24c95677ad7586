import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** The first line of a stream. Fails if it ends without one. */
export async function firstLine(stream): Promise<string> {
  for await (const line of createInterface(stream)) return line;
  throw new Error('The process ended without printing a line.');
}

export async function stop(child, signal: NodeJS.Signals = 'SIGTERM') {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

/** Starts `betalab serve`, and gives its address. */
export async function startServer(betalab: string, args: string[], { cwd, data, node = process.execPath }) {
  const child = spawn(node, [betalab, 'serve', ...args, '--no-open'], {
    cwd,
    env: { ...process.env, BETALAB_DATA: data },
  });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  const url = await firstLine(child.stdout).catch(() => Promise.reject(new Error(`No server: ${errors}`)));
  return { url, child, errors: () => errors };
}

/** On Linux, a screen of the test's own, so that no window disturbs the user's. */
export async function startDisplay() {
  if (process.platform !== 'linux') return { env: {}, stop: async () => {} };
  const child = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return { env: { DISPLAY: `:${await firstLine(child.stdout)}` }, stop: () => stop(child) };
}
