import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installElectron } from '../../src-main/hosts/cli/app/electron-binary';
import { ROOT, scratchFolder } from '../support/cli';

test('an installer that keeps unpacking may take longer than one that is blocked', async () => {
  const unpacking = scratchFolder({
    'dist/electron': '',
    'install.js': `
      const fs = require('fs');
      setInterval(() => fs.appendFileSync(__dirname + '/dist/electron', 'x'), 100);
      setTimeout(() => process.exit(fs.writeFileSync(__dirname + '/path.txt', 'electron')), 7000);`,
  });
  const blocked = scratchFolder({ 'install.js': 'setTimeout(() => {}, 1e6)' });
  expect(await Promise.all([installElectron(unpacking, 5), installElectron(blocked, 5)])).toEqual([
    undefined,
    'nothing arrived for 5 seconds',
  ]);
  expect(existsSync(join(unpacking, 'path.txt'))).toBe(true);
});

test.each(['HTTP_PROXY', 'npm_config_proxy'])(
  "Electron's downloader uses the proxy in %s, and its error is passed on",
  async (variable) => {
    const asked: string[] = [];
    const proxy = createServer().listen(0, '127.0.0.1');
    proxy.on('connect', (request, socket) => {
      asked.push(request.url);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
    await once(proxy, 'listening');
    onTestFinished(() => void proxy.close());
    onTestFinished(() => void vi.unstubAllEnvs());
    const address = `127.0.0.1:${proxy.address().port}`;
    for (const name of Object.keys(process.env)) if (/proxy|mirror/i.test(name)) vi.stubEnv(name, undefined);
    vi.stubEnv(variable, `http://${address}`);
    vi.stubEnv('ELECTRON_MIRROR', `http://${address}/mirror/`);

    const downloader = createRequire(join(ROOT, 'package.json')).resolve('@electron/get');
    const folder = scratchFolder({
      'install.js': `require(${JSON.stringify(downloader)})
        .downloadArtifact({ version: '45.0.0', artifactName: 'electron', cacheRoot: __dirname })
        .catch((error) => process.exit(console.error(error.stack) ?? 1));`,
    });
    expect(await installElectron(folder)).toContain('fetch failed');
    expect(asked).toEqual([address]);
  },
);
