import { useCommands } from '../../../ui/commands';
import { useLayoutStore } from '../../../stores/layout';

/** The switch stands outside the Lab view, so that it works in every view. */
export default function setUpPresenter(): void {
  const layout = useLayoutStore();
  useCommands([
    {
      id: 'presenter.toggle',
      title: 'Presenter mode',
      menu: 'view',
      keys: 'Mod+Shift+L',
      checked: () => layout.isPresenting,
      run: () => (layout.isPresenting = !layout.isPresenting),
    },
  ]);
}
