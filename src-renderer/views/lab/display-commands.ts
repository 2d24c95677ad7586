import { choiceCommands } from '../../pane-kit/choice-commands';
import { useCommands } from '../../ui/commands';
import { useCallsOnly } from '../../panes/stack/calls-only';
import { NUMBER_FORMATS, useNumberFormat } from '../../pane-kit/number-format';

/** The menu's way to the switches in the panes' tab bars. */
export function useDisplayCommands(): void {
  const callsOnly = useCallsOnly();

  useCommands([
    ...choiceCommands('registers', 'Numbers', NUMBER_FORMATS, useNumberFormat()),
    {
      id: 'layout.callsOnly',
      title: 'Fold the stack to its calls',
      menu: 'view',
      checked: callsOnly,
      run: () => (callsOnly.value = !callsOnly.value),
    },
  ]);
}
