import { shallowRef } from 'vue';
import type { Channel } from '../../src-main/protocol/channel';
import { DESKTOP_BRIDGE, REPLACED_BY_NEWER_TAB } from '../../src-main/protocol/host';
import { SITE_META } from '../../src-main/protocol/web';
import { startWorker } from './web-host';

const bridge = (window as { [DESKTOP_BRIDGE]?: Channel })[DESKTOP_BRIDGE];

export const isDesktop = bridge !== undefined;
/** Why the lab can no longer be reached, if so. */
export const disconnection = shallowRef<'replaced' | 'stopped'>();
const site = document.querySelector<HTMLMetaElement>(`meta[name="${SITE_META}"]`);
const web = site
  ? startWorker(JSON.parse(site.content), () => (disconnection.value = 'replaced'))
  : undefined;

/** Where others can open this same lab. The address of `serve` is a secret, and the desktop app has none. */
export const siteAddress: string | undefined = web && location.origin + location.pathname;
/** Only the web edition has one. */
export const webHost = web?.host;
export const channel: Channel = bridge ?? web?.channel ?? openSocket();

function openSocket(): Channel {
  const socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
  socket.binaryType = 'arraybuffer';
  const waiting: Uint8Array<ArrayBuffer>[] = [];
  socket.addEventListener('open', () => waiting.splice(0).forEach((message) => socket.send(message)));
  socket.addEventListener('close', ({ code }) => {
    disconnection.value = code === REPLACED_BY_NEWER_TAB ? 'replaced' : 'stopped';
  });
  return {
    send(message: Uint8Array<ArrayBuffer>) {
      if (socket.readyState === WebSocket.CONNECTING) waiting.push(message);
      else if (socket.readyState === WebSocket.OPEN) socket.send(message);
    },
    onMessage: (listener) => socket.addEventListener('message', ({ data }) => listener(new Uint8Array(data))),
  };
}
