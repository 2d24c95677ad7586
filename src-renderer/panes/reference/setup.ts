import { useCommands } from '../../ui/commands';
import { showView } from '../../ui/views';
import { useLayoutStore } from '../../stores/layout';

export default function setUpReference(): void {
  const layout = useLayoutStore();

  function show(): void {
    showView('lab');
    layout.show('reference', { takeFocus: true });
  }

  useCommands([
    { id: 'reference.show', title: 'Instruction reference', menu: 'help', keys: 'Shift+F1', run: show },
  ]);
}
