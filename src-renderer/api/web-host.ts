// The web edition: the lab runs in a worker of this page.
import { createBirpc } from 'birpc';
import type { BirpcReturn } from 'birpc';
import { shallowRef } from 'vue';
import type { StorageTrouble } from '../../src-main/base/web-edition';
import type { Channel } from '../../src-main/protocol/channel';
import type { Site, WebHost, WebPage } from '../../src-main/protocol/web';

/** How long a download's address stays good. The browser may first ask where to save. */
const DOWNLOAD_MILLISECONDS = 10 * 60_000;

export const storageTrouble = shallowRef<StorageTrouble>();
/** Why the last write to a real folder failed. */
export const diskFailure = shallowRef<{ message: string }>();

export function startWorker(
  site: Site,
  onReplaced: () => void,
): { channel: Channel; host: BirpcReturn<WebHost, WebPage> } {
  const worker = new Worker(site.labWorker, { type: 'module' });
  // The lab's messages are bytes, and all others are the host's.
  const listen = (wantsBytes: boolean, listener: (message: never) => void): void =>
    worker.addEventListener(
      'message',
      ({ data }) => data instanceof Uint8Array === wantsBytes && listener(data as never),
    );
  const host = createBirpc<WebHost, WebPage>(
    {
      download,
      storageChanged: (trouble) => void (storageTrouble.value = trouble),
      diskFailed: (message) => void (diskFailure.value = { message }),
      replaced() {
        worker.terminate();
        onReplaced();
      },
    },
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => listen(false, listener),
      timeout: -1,
    },
  );
  void host.start(site, location.href);
  return {
    host,
    channel: {
      send: (message) => worker.postMessage(message),
      onMessage: (listener) => listen(true, listener),
    },
  };
}

function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
