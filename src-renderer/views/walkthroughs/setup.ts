import { defineAsyncComponent, watchSyncEffect } from 'vue';
import { useLayoutStore } from '../../stores/layout';
import { useClicker } from '../../ui/clicker';
import { useCommands, inMenu, type BareCommand } from '../../ui/commands';
import { activeView } from '../../ui/views';
import { useWalkthroughStore } from './store';

const WalkthroughPanel = defineAsyncComponent(() => import('./WalkthroughPanel.vue'));

export default function setUpWalkthroughs(): void {
  const store = useWalkthroughStore();
  const layout = useLayoutStore();
  watchSyncEffect(() => (layout.sidePanel = store.playing ? WalkthroughPanel : null));
  const isShowing = (): boolean => store.playing !== undefined && activeView.value === 'lab';

  const commands: BareCommand[] = [
    { id: 'walkthrough.open', title: 'Open a walkthrough…', run: store.chooseFile },
    {
      id: 'walkthrough.next',
      title: 'Next step',
      keys: 'PageDown',
      enabled: () => isShowing() && store.hasNext,
      run: store.next,
    },
    {
      id: 'walkthrough.back',
      title: 'Previous step',
      keys: 'PageUp',
      enabled: () => isShowing() && store.hasBack,
      run: store.back,
    },
    { id: 'walkthrough.replay', title: 'Replay this step', enabled: isShowing, run: store.replay },
    { id: 'walkthrough.reload', title: 'Reload the walkthrough', enabled: isShowing, run: store.reload },
    {
      id: 'walkthrough.close',
      title: 'Close the walkthrough',
      enabled: () => store.playing !== undefined,
      run: store.close,
    },
  ];
  useCommands(inMenu('tools', commands, { id: 'walkthrough', title: 'Walkthrough' }));

  useClicker(isShowing, store.advance, store.back);
  void store.resume();
}
