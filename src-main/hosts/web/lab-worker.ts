// The web edition's backend: the whole lab, in a worker of the page.
import { createBirpc } from 'birpc';
import { dirname } from 'pathe';
import { isRefusal } from '../../base/refusal';
import { Lab } from '../../lab/lab';
import { provideImmediate } from '../../platform/web/immediate';
import { webPlatform } from '../../platform/web/platform';
import type { WebPlatform } from '../../platform/web/platform';
import { INCOMING_FOLDER, WORK_FOLDER } from '../../base/web-edition';
import type { Reply } from '../../protocol/channel';
import type { Site, WebHost, WebPage } from '../../protocol/web';

provideImmediate();
/** The lab's messages are bytes, and wait here until it has started. All others are the host's. */
const early: Uint8Array[] = [];
let toLab = (message: Uint8Array): void => void early.push(message);
let started: Promise<{ lab: Lab; platform: WebPlatform }>;
let pickCount = 0;

const page = createBirpc<WebPage, WebHost>(
  {
    start: async (site, address) => void (await (started = start(site, address))),
    receive: (picked, into = `${INCOMING_FOLDER}/${++pickCount}`) =>
      answer(({ files }) => {
        files.makeFolder(into);
        for (const [name, file] of picked) {
          files.makeFolder(dirname(`${into}/${name}`));
          files.write(`${into}/${name}`, file);
        }
        return into;
      }),
    openDiskFolder: (handle) => answer(({ disk }) => disk.open(handle as FileSystemDirectoryHandle)),
    remove: (path) => answer(({ files }) => files.remove(path)),
    rescan: async () => (await started).platform.disk.rescan(),
  },
  {
    post: (message) => postMessage(message),
    on: (toHost) => (onmessage = ({ data }) => (data instanceof Uint8Array ? toLab(data) : toHost(data))),
    eventNames: ['download', 'storageChanged', 'diskFailed', 'replaced'],
    timeout: -1,
  },
);

async function answer(work: (platform: WebPlatform) => unknown): Promise<Reply> {
  try {
    return { value: await work((await started).platform) };
  } catch (error) {
    if (isRefusal(error) || error instanceof DOMException) return { refusal: error.message };
    throw error;
  }
}

async function start(site: Site, address: string): Promise<{ lab: Lab; platform: WebPlatform }> {
  // Each site keeps its own work, as several may share a server.
  const databaseName = `Beta Lab ${new URL('.', address).pathname}`;
  const fetched = site.handouts.map(({ file }) => fetchBytes(new URL(file, address)));
  const platform = await webPlatform({
    databaseName,
    taskScript: new URL(site.taskWorker, address).href,
    download: (name, content) => page.download(name, content),
    onStorageTrouble: (trouble) => page.storageChanged(trouble),
    onDiskFailure: (message) => page.diskFailed(message),
  });
  const handouts = site.handouts.map(({ title, file, folder }) => ({
    title,
    zip: `${INCOMING_FOLDER}/${file}`,
    folder: `${WORK_FOLDER}/${folder}`,
  }));
  // Only the first, and those that have been started, hold up the start.
  const arrivals = handouts.map(async ({ zip }, index) => platform.files.put(zip, await fetched[index]));
  await Promise.all(
    arrivals.filter((_, index) => index === 0 || platform.files.stat(handouts[index].folder)),
  );

  const lab = new Lab({ ...platform, handouts });
  lab.start();
  lab.connect({
    send: (message) => postMessage(message),
    onMessage(listener) {
      // A tab is closed without warning, so nothing is left waiting to be stored.
      toLab = (message) => void Promise.resolve(listener(message)).finally(() => lab.flush());
      setTimeout(() => early.splice(0).forEach(toLab));
    },
  });
  if (platform.database.isOpen) yieldToNewerTab(databaseName, lab, platform);
  return { lab, platform };
}

/** Undefined if it can't be had. The lab says so if it comes to need it. */
async function fetchBytes(url: URL): Promise<Uint8Array | undefined> {
  const response = await fetch(url).catch(() => undefined);
  return response?.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}

/** One tab works at a time. One with changes that are not stored stays, so that they can be downloaded. */
function yieldToNewerTab(name: string, lab: Lab, { database }: WebPlatform): void {
  const tabs = new BroadcastChannel(name);
  tabs.postMessage('started');
  tabs.onmessage = async () => {
    lab.flush();
    if (await database.flush()) page.replaced();
  };
}
