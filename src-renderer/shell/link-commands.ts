import { useEventListener } from '@vueuse/core';
import { LINK_PREFIX } from '../../src-main/protocol/links';
import { api } from '../api/api';
import { siteAddress } from '../api/connection';
import { useSetting } from '../stores/settings';
import { useCommands } from '../ui/commands';
import { askText } from '../ui/dialogs';
import { notify } from '../ui/notices';
import { showView } from '../ui/views';

/** Links to a moment: made for the clipboard, and opened from the address bar or by pasting. */
export function useLinks(): void {
  /** Where the last link that was opened led. The desktop app has no address of its own to give. */
  const knownSite = useSetting('links.site', '', (stored) => typeof stored === 'string');

  async function copy(): Promise<void> {
    const site = siteAddress ?? knownSite.value;
    await navigator.clipboard.writeText(site + (await api.links.fragment()));
    const use = site
      ? `It opens at ${site}, or under File, Open a link.`
      : 'It opens under File, Open a link.';
    notify(`The link is copied. ${use} It holds your sources, so mind who gets it.`);
  }

  async function open(link: string): Promise<void> {
    showView('lab');
    await api.links.open({ link });
  }

  async function openPasted(): Promise<void> {
    const link = await askText({
      title: 'Open a link',
      label: 'Paste the link',
      action: 'Open',
      isLong: true,
    });
    if (!link) return;
    await open(link);
    knownSite.value = /^https?:\/\/[^#\s]+/.exec(link)?.[0] ?? knownSite.value;
  }

  /** The fragment goes, so that a reload stays with whatever is open by then. */
  async function openFromAddress(): Promise<void> {
    const { hash, pathname, search } = location;
    if (!hash.startsWith(LINK_PREFIX)) return;
    history.replaceState(null, '', pathname + search);
    await open(hash);
  }

  useCommands([
    { id: 'link.copy', title: 'Copy a link to this moment', menu: 'file', run: copy },
    { id: 'link.open', title: 'Open a link…', menu: 'file', run: openPasted },
  ]);
  useEventListener('hashchange', openFromAddress);
  void openFromAddress();
}
