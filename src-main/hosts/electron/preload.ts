import { contextBridge, ipcRenderer } from 'electron';
import type { Channel } from '../../protocol/channel';
import { DESKTOP_BRIDGE, DESKTOP_CONNECT } from '../../protocol/host';

// All that the page gets: a pipe of bytes to the gateway.
const channel: Channel = {
  send: (message) => ipcRenderer.send(DESKTOP_BRIDGE, message),
  onMessage: (listener) => void ipcRenderer.on(DESKTOP_BRIDGE, (_event, message) => listener(message)),
};

contextBridge.exposeInMainWorld(DESKTOP_BRIDGE, channel);
ipcRenderer.send(DESKTOP_CONNECT);
