import { ipcMain } from 'electron';
import type { IpcMainEvent, WebContents } from 'electron';
import type { Lab } from '../../lab/lab';
import { DESKTOP_BRIDGE, DESKTOP_CONNECT } from '../../protocol/host';
import { PAGE_URL } from './page';

/** Connects the lab to each load of our own page in `page`, and to nothing else. */
export function connectPage(lab: Lab, page: WebContents): void {
  const isOurs = ({ sender, senderFrame }: IpcMainEvent): boolean =>
    sender === page && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL);

  let receive: ((message: Uint8Array) => void) | undefined;
  ipcMain.on(DESKTOP_BRIDGE, (event, message: unknown) => {
    if (isOurs(event) && message instanceof Uint8Array) receive?.(message);
  });
  ipcMain.on(DESKTOP_CONNECT, (event) => {
    if (!isOurs(event)) return;
    let listener: typeof receive;
    lab.connect({
      onMessage: (given) => (receive = listener = given),
      send(message) {
        // A late answer to an earlier load of the page goes nowhere.
        if (listener === receive && !page.isDestroyed() && !page.isCrashed())
          page.send(DESKTOP_BRIDGE, message);
      },
    });
  });
}
