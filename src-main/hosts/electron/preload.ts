import { contextBridge, ipcRenderer } from 'electron';
import type { Channel } from '../../protocol/channel';
import { DESKTOP_BRIDGE, DESKTOP_CONNECT } from '../../protocol/host';

// All that the page gets: a pipe of bytes to the gateway.
const channel: Channel = {
  send: (message) => ipcRenderer.send(DESKTOP_BRIDGE, message),
  // The page asks, and not this script: it may run twice for one load, and a second connection drops held answers.
  onMessage(listener) {
    ipcRenderer.on(DESKTOP_BRIDGE, (_event, message) => listener(message));
    ipcRenderer.send(DESKTOP_CONNECT);
  },
};

contextBridge.exposeInMainWorld(DESKTOP_BRIDGE, channel);
