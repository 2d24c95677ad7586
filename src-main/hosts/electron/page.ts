import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';
import type { Session } from 'electron';
import { isInside } from '../../platform/node/files';
import { pageHeaders, RENDERER_FOLDER } from '../page-policy';

const SCHEME = 'betalab';
const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = developmentServer ? `${developmentServer}/` : `${SCHEME}://app/`;

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};
/** Copy buttons and presenter mode need these; neither lets the page read anything. */
const GRANTED_PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen'];

/** Call before the app is ready. A scheme of our own spares the page the privileges of `file:`. */
export function declarePageScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

/** Serves the page, and cuts `session` off from everything else. */
export function servePage(session: Session): void {
  session.protocol.handle(SCHEME, async ({ url }) => {
    const path = join(RENDERER_FOLDER, url === PAGE_URL ? 'index.html' : new URL(url).pathname);
    const body = isInside(RENDERER_FOLDER, path) && (await readFile(path).catch(() => undefined));
    if (!body) return new Response(null, { status: 404 });
    const type = CONTENT_TYPES[extname(path)] ?? 'application/octet-stream';
    return new Response(body, { headers: { ...pageHeaders(), 'Content-Type': type } });
  });

  const allowed = [PAGE_URL, PAGE_URL.replace(/^http/, 'ws'), 'data:', 'blob:', 'devtools:'];
  session.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !allowed.some((start) => url.startsWith(start)) }),
  );
  session.setPermissionRequestHandler((_page, permission, answer) =>
    answer(GRANTED_PERMISSIONS.includes(permission)),
  );
  session.setPermissionCheckHandler((_page, permission) => GRANTED_PERMISSIONS.includes(permission));
  session.on('will-download', (event) => event.preventDefault());
  // The spell checker would download its dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}
