import { paneIdOfView } from '../../../src-main/data-views/declaration';
import { useLayoutStore } from '../../stores/layout';
import { useCommands, inMenu, type BareCommand } from '../../ui/commands';
import { editView, removeView } from './editing';
import { useDataViewsStore } from './store';

export default function setUpDataViews(): void {
  const views = useDataViewsStore();
  const layout = useLayoutStore();
  const activeId = (): string => views.all.find(({ id }) => paneIdOfView(id) === layout.activePane)?.id ?? '';

  const commands: BareCommand[] = [
    { id: 'dataView.add', title: 'Add a view of data…', keys: 'Mod+Shift+E', run: () => editView() },
    {
      id: 'dataView.edit',
      title: 'Edit this view…',
      enabled: () => activeId() !== '',
      run: () => editView(activeId()),
    },
    {
      id: 'dataView.remove',
      title: 'Remove this view',
      enabled: () => views.isOwn(activeId()),
      run: () => removeView(activeId()),
    },
  ];
  useCommands(inMenu('view', commands));
}
