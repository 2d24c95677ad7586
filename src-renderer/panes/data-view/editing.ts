// Adding, changing and removing views.
import { defineAsyncComponent, nextTick } from 'vue';
import {
  MOST_DATA_VIEWS,
  paneIdOfView,
  type DataViewDeclaration,
} from '../../../src-main/data-views/declaration';
import { labelOf } from '../../pane-kit/machine-state';
import { hexAddress } from '../../pane-kit/number-format';
import { addressOf } from '../../pane-kit/subjects/actions';
import { useLayoutStore } from '../../stores/layout';
import { useMachineStore } from '../../stores/machine';
import { useProjectStore } from '../../stores/project';
import { openProjectDialog } from '../../stores/project-dialog';
import { useSelectionStore } from '../../stores/selection';
import { notify } from '../../ui/notices';
import { showView } from '../../ui/views';
import { useDataViewsStore } from './store';

const DataViewDialog = defineAsyncComponent(() => import('./DataViewDialog.vue'));

/** The selected word's label, or else its address. */
function selectedAddress(): string {
  const byteAddress = addressOf(useSelectionStore().selected);
  if (byteAddress === undefined) return '';
  const label = labelOf(useMachineStore().program, byteAddress);
  return label && !label.includes('+') ? label : hexAddress(byteAddress);
}

/** Without an id, adds a view. */
export async function editView(id?: string): Promise<void> {
  const views = useDataViewsStore();
  if (views.own.length >= MOST_DATA_VIEWS && !views.isOwn(id ?? ''))
    return notify(`A project can have ${MOST_DATA_VIEWS} views of your own. Remove one first.`, 'warning');
  const former = views.byId(id ?? '');
  const view = await openProjectDialog<DataViewDeclaration>(DataViewDialog, {
    isNew: !former,
    view: former ?? { id: views.freshId(), kind: 'array', at: selectedAddress() },
  });
  if (!view) return;
  views.set(view);
  showView('lab');
  await nextTick();
  useLayoutStore().show(paneIdOfView(view.id));
}

/** An assignment's view goes back to what the assignment says. */
export function removeView(id: string): void {
  const views = useDataViewsStore();
  const project = useProjectStore();
  const projectId = project.id;
  const view = views.byId(id);
  if (!view) return;
  views.remove(id);
  notify(`${views.isDeclared(id) ? 'Restored' : 'Removed'} the view ${view.title ?? id}.`, 'info', {
    title: 'Undo',
    run: () => project.id === projectId && views.set(view),
  });
}
