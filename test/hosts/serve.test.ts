import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { createBirpc } from 'birpc';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { rpcOptions } from '../../src-main/protocol/channel';
import { betalab, BETALAB, canLink, temporaryFolder } from '../support/cli';
import { startServer, stop } from '../ui/support/processes';

let outer, root, server, url: URL;

beforeAll(async () => {
  outer = temporaryFolder();
  root = join(outer, 'root');
  mkdirSync(root);
  writeFileSync(join(root, 'main.asm'), '1');
  writeFileSync(join(outer, 'secret.asm'), '2');
  if (canLink()) {
    symlinkSync('../secret.asm', join(root, 'file-link.asm'));
    symlinkSync('..', join(root, 'folder-link'));
  }
  server = await startServer(BETALAB, [root], { cwd: outer, data: join(outer, 'data') });
  url = new URL(server.url);
});

afterAll(async () => {
  await stop(server.child);
  rmSync(outer, { recursive: true, maxRetries: 5 });
});

/** Sends the path as it is, where `fetch` would tidy it. */
async function getPage(path, headers = {}) {
  const [response] = await once(
    get({ host: url.hostname, port: url.port, path, headers, agent: false }),
    'response',
  );
  return response.resume();
}

async function openSocket(path = `${url.pathname}socket`, headers: object = { Origin: url.origin }) {
  const socket = new WebSocket(`ws://${url.host}${path}`, { headers });
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  const channel = {
    send: (message) => socket.send(message),
    onMessage: (listener) => socket.on('message', listener),
  };
  return { socket, request: createBirpc({ notify() {} }, rpcOptions(channel)).request };
}

const wrongToken = () => `/${'x'.repeat(url.pathname.length - 2)}/`;

test('the address is on loopback, with a long token, and gives the page under a strict policy', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  const { statusCode, headers } = await getPage(url.pathname);
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['referrer-policy']).toBe('no-referrer');
});

describe.each([
  ['no token', () => ['/', { Origin: url.origin }]],
  ['a wrong token', () => [wrongToken(), { Origin: url.origin }]],
  ['a foreign Origin', () => [url.pathname, { Origin: 'http://other.example' }]],
  ['the Origin of another port', () => [url.pathname, { Origin: 'http://127.0.0.1:1' }]],
  ['an opaque Origin', () => [url.pathname, { Origin: 'null' }]],
  [
    'a foreign Host',
    () => [url.pathname, { Host: `other.example:${url.port}`, Origin: `http://other.example:${url.port}` }],
  ],
])('%s', (_, request) => {
  test('gets no page', async () => expect((await getPage(...request())).statusCode).toBe(403));
  test('gets no socket', async () => {
    const [path, headers] = request();
    await expect(openSocket(`${path}socket`, headers)).rejects.toThrow('403');
  });
});

test('a socket needs an Origin', () => expect(openSocket(undefined, {})).rejects.toThrow('403'));

test.each([
  '../main/betalab.js',
  '..%2fmain%2fbetalab.js',
  '%2e%2e/%2e%2e/package.json',
  '%',
  '%00',
  'main.asm',
])('the page %s is not served', async (path) =>
  expect((await getPage(url.pathname + path)).statusCode).toBe(404),
);

test('no request reaches outside the folder', async () => {
  const { request } = await openSocket();
  const { id: projectId } = (await request('workspace', 'project')).value;
  const linked = (...paths) => (canLink() ? paths : []);
  const ways = [
    join(outer, 'secret.asm'),
    '../secret.asm',
    ...linked('file-link.asm', 'folder-link/secret.asm'),
  ];
  const attempts = [
    ...ways.map((path) => request('workspace', 'open', { path })),
    ...['openFile', 'setMainFile', 'revert'].flatMap((call) =>
      ways.map((name) => request('workspace', call, { projectId, name })),
    ),
    ...ways.map((name) => request('workspace', 'edit', { projectId, name, text: '', revision: 0 })),
    ...[join(outer, 'new'), '../new', ...linked('folder-link/new')].flatMap((path) => [
      request('workspace', 'newProject', { path }),
      request('workspace', 'saveInto', { path }),
      request('shell', 'createFolder', { path }),
      request('shell', 'listFolder', { path }),
    ]),
  ];
  for (const reply of await Promise.all(attempts)) expect(reply.refusal).toContain('leads outside');
  expect(readdirSync(outer)).not.toContain('new');
  expect((await request('shell', 'listFolder', {})).value).toMatchObject({
    parent: null,
    entries: [{ name: 'main.asm' }],
  });
});

test('bad messages are refused, and the server lives on', async () => {
  const { socket, request } = await openSocket();
  expect((await request('workspace', 'open', { path: 5 })).refusal).toContain('Invalid');
  expect((await request('workspace', 'constructor')).refusal).toContain('no request');
  for (const garbage of ['text', Buffer.of(0xc1), Buffer.of(0xc0), Buffer.of()]) socket.send(garbage);
  expect((await request('workspace', 'project')).value.mainFile).toBe('main.asm');
});

test('a newer tab takes over', async () => {
  const older = await openSocket();
  const [[code], newer] = await Promise.all([once(older.socket, 'close'), openSocket()]);
  expect(code).toBe(4000);
  expect((await newer.request('workspace', 'project')).value.title).toBe('root');
});

test('a port in use and a missing folder are usage errors', () => {
  const options = { timeout: 20_000, env: { ...process.env, BETALAB_DATA: join(outer, 'data') } };
  expect(betalab(['serve', root, '--port', url.port, '--no-open'], options)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is in use'),
  });
  expect(betalab(['serve', join(outer, 'gone'), '--no-open'], options)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such file'),
  });
});

test('a program stops running when its tab is closed', async () => {
  writeFileSync(join(root, 'slow.asm'), `.include beta.uasm\n${'ADDC(R1, 1, R1)\n'.repeat(20)}HALT()\n`);
  const { socket, request } = await openSocket();
  await request('workspace', 'open', { path: 'slow.asm' });
  await request('debug', 'setSpeed', { speed: 10 });
  request('debug', 'run', { kind: 'end' }).catch(() => {});
  await request('debug', 'evaluate', { expression: 'R1' });
  socket.close();
  // Longer than the whole program would take.
  await new Promise((resolve) => setTimeout(resolve, 2500));
  const next = await openSocket();
  expect((await next.request('debug', 'evaluate', { expression: 'R1' })).value).toBeLessThan(20);
});
