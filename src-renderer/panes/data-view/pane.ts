import { paneIdOfView } from '../../../src-main/data-views/declaration';
import type { Pane } from '../../pane-kit/pane';
import { useDataViewsStore } from './store';

const component: Pane['component'] = () => import('./DataViewPane.vue');
const tools: Pane['tools'] = () => import('./DataViewTools.vue');

export default (): Pane[] =>
  useDataViewsStore().all.map(({ id, title = id }) => ({
    id: paneIdOfView(id),
    title,
    group: 'data',
    order: 10,
    component,
    tools,
    props: { viewId: id },
  }));
