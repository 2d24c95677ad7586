import { useLayoutStore } from '../../../stores/layout';
import { paneById } from '../dock/pane-registry';

/** Enlarges a pane that the presenter has chosen, if it needs that. Says whether it did. A walkthrough arranges its own. */
export function giveRoomToRead(paneId: string | null): boolean {
  const layout = useLayoutStore();
  const pane = paneById(paneId ?? '');
  if (!pane?.presentedWith || !layout.isPresenting || layout.sidePanel) return false;
  layout.showOnly([...pane.presentedWith, pane.id]);
  return true;
}
