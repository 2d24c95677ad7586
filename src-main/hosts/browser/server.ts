import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import type { WebSocket } from 'ws';
import { Refusal } from '../../base/refusal';
import type { Lab } from '../../lab/lab';
import { REPLACED_BY_NEWER_TAB } from '../../protocol/host';
import { pageHeaders, RENDERER_FOLDER } from '../page-policy';

const LOOPBACK = '127.0.0.1';
const MOST_MESSAGE_BYTES = 64 * 2 ** 20;

export interface Addresses {
  url: string;
  /** Leads to `url` once. It is for a browser's command line, which other users of the machine can read. */
  singleUseUrl: string;
}

/**
 * Serves the app on loopback. Every path starts with a random token: unlike a cookie,
 * that is never sent to other servers on this machine.
 */
export async function serveLab(lab: Lab, wantedPort: number): Promise<Addresses> {
  const server = createServer().listen(wantedPort, LOOPBACK);
  await once(server, 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const reason = code === 'EADDRINUSE' ? 'is in use' : `can't be used (${code})`;
    throw new Refusal(`Port ${wantedPort} ${reason}. Give another with --port, or 0 for any.`);
  });
  const { port } = server.address() as AddressInfo;
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  const [prefix, ticket] = [secretPath(), secretPath()];
  let ticketIsUsed = false;

  /** The Host check stops DNS rebinding, and the Origin check other pages. */
  function isAllowed(
    { url = '', headers: { host = '', origin } }: IncomingMessage,
    secret = prefix,
  ): boolean {
    const given = Buffer.from(url).subarray(0, secret.length);
    const hasToken = given.length === secret.length && timingSafeEqual(given, Buffer.from(secret));
    return hasToken && hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
  }

  const serveFile = sirv(RENDERER_FOLDER, { etag: true });
  server.on('request', (request, response) => {
    if (!ticketIsUsed && isAllowed(request, ticket)) {
      ticketIsUsed = true;
      response.writeHead(303, { Location: prefix }).end();
      return;
    }
    if (!isAllowed(request)) {
      response
        .writeHead(403, { 'Content-Type': 'text/plain' })
        .end('Open the whole address that "betalab serve" printed.\n');
      return;
    }
    for (const [name, value] of Object.entries(pageHeaders(`ws://${request.headers.host}`)))
      response.setHeader(name, value);
    request.url = request.url?.slice(prefix.length - 1);
    serveFile(request, response);
  });

  // With no tab to look at it, a running program would only keep a core busy.
  const onClose = (): void => lab.disconnect();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (!isAllowed(request) || !request.headers.origin || request.url !== `${prefix}socket`) {
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
      return;
    }
    for (const older of sockets.clients)
      older.removeAllListeners('message').off('close', onClose).close(REPLACED_BY_NEWER_TAB);
    sockets.handleUpgrade(request, stream, head, (socket) => connect(lab, socket.on('close', onClose)));
  });

  return { url: `http://${hosts[0]}${prefix}`, singleUseUrl: `http://${hosts[0]}${ticket}` };
}

function secretPath(): string {
  return `/${randomBytes(24).toString('base64url')}/`;
}

function connect(lab: Lab, socket: WebSocket): void {
  socket.on('error', () => socket.terminate());
  lab.connect({
    send: (message) => socket.send(message),
    onMessage: (listener) => socket.on('message', listener),
  });
}
