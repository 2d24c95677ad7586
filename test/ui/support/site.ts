import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const SUB_PATH = '/~a course/week 3/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A plain file server for a folder, under a sub-path. `sent` fills with what each file would weigh if compressed. */
export async function serveSite(folder: string) {
  const sent = new Map<string, () => number>();
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url!, 'http://localhost').pathname);
    const name = path.slice(SUB_PATH.length) || 'index.html';
    if (!path.startsWith(SUB_PATH) || !existsSync(join(folder, name))) return response.writeHead(404).end();
    const content = readFileSync(join(folder, name));
    sent.set(name, () => gzipSync(content).length);
    response
      .writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' })
      .end(content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${encodeURI(SUB_PATH)}`,
    sent,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
