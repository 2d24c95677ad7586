import { createSharedComposable } from '@vueuse/core';
import { shallowRef } from 'vue';
import type { CheckSwitch } from '../../../src-main/protocol/debug';
import { api } from '../../api/api';
import { useCommands } from '../../ui/commands';
import { useSetting } from '../../stores/settings';

/** The switches of the run-time checks. The user's choices are remembered, and told to main at start. */
export const useCheckSwitches = createSharedComposable(() => {
  const checks = shallowRef<CheckSwitch[]>([]);
  const choices = useSetting<Record<string, boolean>>('lab.checks', {});

  async function setCheck(code: string, enabled: boolean): Promise<void> {
    choices.value[code] = enabled;
    checks.value = await api.debug.setCheck({ code, enabled });
  }

  async function restore(): Promise<void> {
    checks.value = await api.debug.checks();
    for (const { code, enabled } of checks.value) {
      if (choices.value[code] === !enabled) await setCheck(code, !enabled);
    }
  }
  void restore();

  useCommands(() =>
    checks.value.map(({ code, title, enabled }) => ({
      id: `checks.${code}`,
      title,
      menu: 'debug',
      submenu: { id: 'runTimeChecks', title: 'Run-time checks' },
      checked: enabled,
      run: () => setCheck(code, !enabled),
    })),
  );

  return { checks, setCheck };
});
