import { defineAsyncComponent } from 'vue';
import type { PathRequest } from '../../../src-main/protocol/shell';
import { api } from '../../api/api';
import { isDesktop, webHost } from '../../api/connection';
import { openDialog } from './overlays';
import { settleTarget, withEnding } from './questions';
import { chooseFile } from './web-files';

export { default as ModalDialog } from './ModalDialog.vue';
export { isDialogOpen, openDialog, overlays } from './overlays';
export { ask, askText, confirm } from './questions';
export { pauseInTyping } from './typing';

const FilePicker = defineAsyncComponent(() => import('./FilePicker.vue'));

/** Asks for a file to open, a folder, or a file to write. Undefined means that the user cancelled. */
export async function choosePath(request: PathRequest): Promise<string | undefined> {
  if (webHost && request.kind !== 'folder') return chooseFile(request);
  if (!isDesktop) return openDialog<string>(FilePicker, { request });
  const path = (await api.shell.choosePath(request)) ?? undefined;
  // The system's dialog has asked about replacing the very path that it gives, but not about one with an ending added.
  return path && request.kind === 'save' && withEnding(path, request) !== path
    ? settleTarget(path, request)
    : path;
}
