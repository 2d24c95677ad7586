import { until, useEventListener, whenever } from '@vueuse/core';
import { watch } from 'vue';
import type { StorageTrouble } from '../../../src-main/base/web-edition';
import { SERVICE_WORKER } from '../../../src-main/protocol/web';
import { webHost } from '../../api/connection';
import { diskFailure, storageTrouble } from '../../api/web-host';
import { useProjectStore } from '../../stores/project';
import { useVerdictStore } from '../../stores/verdict';
import { useCommands } from '../../ui/commands';
import { download, pickFiles } from '../../ui/dialogs/web-files';
import { notify, withdraw } from '../../ui/notices';
import { addToProject } from './bring-in';

/** The copy for working offline waits until the lab has what it needs now. */
const OFFLINE_DELAY_MILLISECONDS = 1500;

const TROUBLES: Record<StorageTrouble, string> = {
  refused: 'This browser does not let Beta Lab store anything.',
  full: "This browser's storage is full. File, Open folder can delete old projects.",
  newer:
    'A newer Beta Lab has stored its work in this browser, and this one leaves it alone. Reload when you are online.',
  replaced: 'Beta Lab has been opened in another tab, which stores its own work.',
};
const warningOf = (trouble: StorageTrouble): string =>
  `${TROUBLES[trouble]} Your changes here are lost when the tab closes, so download them.`;

/** What only the web edition needs: a way for files in and out, a word when they can't be kept, and working offline. */
export default function setup(): void {
  if (!webHost) return;
  const project = useProjectStore();
  useCommands([
    {
      id: 'open.add',
      title: 'Add files to this project…',
      menu: 'file',
      enabled: () => project.folder !== null,
      run: async () => addToProject(await pickFiles()),
    },
    { id: 'save.download', title: 'Download this project', menu: 'file', run: () => download() },
  ]);

  const offer = { title: 'Download', run: () => download() };
  const warn = (): void => storageTrouble.value && notify(warningOf(storageTrouble.value), 'warning', offer);
  watch(storageTrouble, (_, before) => (before && withdraw(warningOf(before)), warn()), { immediate: true });
  // Saving must never seem to have worked.
  watch(() => project.unsaved, warn);
  whenever(diskFailure, ({ message }) => notify(message, 'warning', offer));
  useEventListener('focus', () => webHost?.rescan());

  // Both exist only over HTTPS and on localhost.
  whenever(
    () => project.unsaved,
    () => navigator.storage?.persist(),
    { once: true },
  );
  const verdict = useVerdictStore();
  const register = (): unknown => navigator.serviceWorker?.register(SERVICE_WORKER).catch(() => undefined);
  void until(() => verdict.state)
    .not.toBe('checking')
    .then(() => setTimeout(register, OFFLINE_DELAY_MILLISECONDS));
}
