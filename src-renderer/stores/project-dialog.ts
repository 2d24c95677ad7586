import { watch, type Component } from 'vue';
import { openDialog } from '../ui/dialogs';
import { useProjectStore } from './project';

/** A dialog about the open project. It is cancelled if another opens meanwhile, as a link in the address bar can. */
export function openProjectDialog<Result>(component: Component, props: object): Promise<Result | undefined> {
  const project = useProjectStore();
  const cancelling = new AbortController();
  const stop = watch(
    () => project.id,
    () => cancelling.abort(),
    { flush: 'sync' },
  );
  return openDialog<Result>(component, props, cancelling.signal).finally(stop);
}
