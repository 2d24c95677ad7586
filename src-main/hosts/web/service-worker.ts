// Makes the web edition work offline. It never reloads a page: a new version shows at the next visit.
// It imports nothing, as not every browser takes a module for a service worker.
export {};

declare const self: ServiceWorkerGlobalScope;
/** `betalab site` puts this in front of the script. Each file but the page has its content's hash in its name. */
declare const SITE_FILES: { version: string; paths: string[]; policy: string };

/** A tab that is open while the site is updated still needs its own version's files. */
const KEPT_VERSIONS = 3;
const PATIENCE_MILLISECONDS = 2000;
const PREFIX = `Beta Lab ${self.registration.scope} `;
const CACHE = PREFIX + SITE_FILES.version;

self.addEventListener('install', (event) =>
  event.waitUntil(storeAll().then(() => self.skipWaiting(), giveUp)),
);
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOldVersions().then(() => self.clients.claim())),
);
self.addEventListener('fetch', (event) => {
  const { method, url, mode } = event.request;
  if (method !== 'GET' || !url.startsWith(self.registration.scope)) return;
  const path = new URL(url).pathname.slice(new URL(self.registration.scope).pathname.length);
  if (mode !== 'navigate') event.respondWith(storedFile(event.request));
  else if (path === '' || path === 'index.html') event.respondWith(freshPage(event.request));
});

/** Takes over from earlier versions what has not changed. */
async function storeAll(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    SITE_FILES.paths.map(async (path) => {
      const known = path.includes('/') && (await caches.match(path));
      await (known
        ? cache.put(path, known)
        : cache.add(new Request(path, { cache: path.includes('/') ? 'default' : 'no-cache' })));
    }),
  );
}

/** Half a copy would only take room from the student's work. */
async function giveUp(error: unknown): Promise<never> {
  await caches.delete(CACHE);
  throw error;
}

async function dropOldVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, 1 - KEPT_VERSIONS).map((name) => caches.delete(name)));
}

/** A lecturer's correction must reach students at their next visit, so the server is asked first. */
async function freshPage(request: Request): Promise<Response> {
  const stored = await caches.match('index.html', { cacheName: CACHE });
  if (!stored) return fetch(request);
  const fresh = await fetch(request.url, {
    cache: 'no-cache',
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  }).catch(() => undefined);
  // A redirect may lead to a course platform's sign-in.
  return fresh?.ok || fresh?.type === 'opaqueredirect' ? fresh : withPolicy(stored);
}

async function storedFile(request: Request): Promise<Response> {
  const options = { ignoreVary: true };
  const stored =
    (await caches.match(request, { ...options, cacheName: CACHE })) ?? (await caches.match(request, options));
  return stored ? withPolicy(stored) : fetch(request);
}

/** A worker takes its policy from a header alone, which a plain file server does not send. */
function withPolicy({ body, headers }: Response): Response {
  return new Response(body, {
    headers: {
      'Content-Type': headers.get('Content-Type') ?? '',
      'Content-Security-Policy': SITE_FILES.policy,
    },
  });
}
