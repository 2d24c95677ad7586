import type { Ref } from 'vue';
import { MASK_MODES, maskMode } from '../../maze/mask/mode';
import { useCommands, type Command } from '../../ui/commands';
import { useCallsOnly } from '../../panes/stack/calls-only';
import { useLayoutStore } from '../../stores/layout';
import { NUMBER_FORMATS, useNumberFormat } from '../../pane-kit/number-format';

/** The menu's way to the switches in the panes' tab bars. */
export function useDisplayCommands(): void {
  const layout = useLayoutStore();
  const callsOnly = useCallsOnly();

  function choices<Choice extends string>(
    paneId: string,
    title: string,
    titles: Record<Choice, string>,
    chosen: Ref<Choice>,
  ): Command[] {
    return (Object.keys(titles) as Choice[]).map((choice) => ({
      id: `layout.${paneId}.${choice}`,
      title: titles[choice],
      menu: 'view',
      submenu: { id: paneId, title },
      checked: () => chosen.value === choice,
      run() {
        chosen.value = choice;
        layout.show(paneId);
      },
    }));
  }

  useCommands([
    ...choices('registers', 'Numbers', NUMBER_FORMATS, useNumberFormat()),
    ...choices('mask', 'Mask calculator', MASK_MODES, maskMode),
    {
      id: 'layout.callsOnly',
      title: 'Fold the stack to its calls',
      menu: 'view',
      checked: callsOnly,
      run: () => (callsOnly.value = !callsOnly.value),
    },
  ]);
}
