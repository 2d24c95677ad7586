import { watch } from 'vue';
import { api } from '../../api/api';
import { useCommands } from '../../ui/commands';
import { askText } from '../../ui/dialogs';
import { notify } from '../../ui/notices';
import { useLayoutStore } from '../../stores/layout';
import { useMachineStore } from '../../stores/machine';

/** The mouse, for those who have none, or who need an exact point. */
async function clickAtTypedPoint(): Promise<void> {
  const typed = await askText({ title: 'Click in the console', label: 'Where: x, y', action: 'Click' });
  if (!typed) return;
  const [, x, y] = /^\s*(\d{1,4})[\s,;]+(\d{1,4})\s*$/.exec(typed) ?? [];
  if (x) await api.debug.click({ x: Number(x), y: Number(y) });
  else notify('Type two numbers from 0 to 9999, such as 120, 40.', 'warning');
}

export default function setUpConsole(): void {
  const machine = useMachineStore();
  const layout = useLayoutStore();

  // A program that waits for a key would otherwise seem to hang.
  watch(
    () => machine.status === 'waiting',
    (isWaiting) => isWaiting && layout.show('console'),
  );

  useCommands([
    {
      id: 'console.click',
      title: 'Click in the console…',
      menu: 'debug',
      enabled: () => machine.program?.options.tty === true,
      run: clickAtTypedPoint,
    },
  ]);
}
