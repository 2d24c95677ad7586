import { clamp } from '@vueuse/core';
import type { BackwardGoal, Goal } from '../../../src-main/protocol/debug';
import { api } from '../../api/api';
import { extension } from '../../pane-kit/extension';
import { useCommands, inMenu, type BareCommand } from '../../ui/commands';
import { useMachineStore } from '../../stores/machine';
import { useProjectStore } from '../../stores/project';
import { notchOf, SPEEDS } from './speeds';

/** Rolled seeds are short enough to read out to a class. */
const ROLLED_SEEDS = 100_000;

/** Everything that moves the machine, forwards or back. */
export function useRunCommands(): void {
  const machine = useMachineStore();
  const project = useProjectStore();
  /** While the text has errors, the last good program stays on show but must not run. */
  const canRun = (): boolean => machine.isLoaded && !project.firstError;
  const canAdvance = (): boolean => canRun() && !machine.hasEnded;

  async function run(): Promise<void> {
    if (machine.hasEnded) await api.debug.reset({});
    await api.debug.run({ kind: 'end' });
  }

  function forward(goal: Goal): Pick<BareCommand, 'enabled' | 'run'> {
    return {
      enabled: canAdvance,
      run: () => api.debug.run(goal),
    };
  }

  function back(goal: BackwardGoal): Pick<BareCommand, 'enabled' | 'run'> {
    return {
      enabled: () => machine.hasPast,
      run: () => api.debug.runBack(goal),
    };
  }

  function changeSpeed(notches: number): Promise<unknown> {
    return api.debug.setSpeed({
      speed: SPEEDS[clamp(notchOf(machine.frame.speed) + notches, 0, SPEEDS.length - 1)],
    });
  }

  const entries = (events: { name: string }[]): BareCommand[] => [
    { id: 'run.run', title: 'Run', keys: 'F5', enabled: () => canRun() && !machine.isMoving, run },
    {
      id: 'run.pause',
      title: 'Pause',
      keys: 'F6',
      enabled: () => machine.isMoving,
      run: () => api.debug.pause(),
    },
    {
      id: 'run.reset',
      title: 'Reset',
      keys: ['Shift+F5', 'Mod+Shift+F5'],
      enabled: () => machine.isLoaded,
      run: () => api.debug.reset({}),
    },
    {
      id: 'run.newSeed',
      title: 'Reset with a new seed',
      keys: 'Shift+F6',
      enabled: () => machine.isLoaded,
      run: () => api.debug.reset({ seed: Math.floor(Math.random() * ROLLED_SEEDS) }),
    },

    {
      id: 'step.instruction',
      title: 'Step one instruction',
      keys: 'F7',
      ...forward({ kind: 'instruction' }),
    },
    { id: 'step.line', title: 'Step one line, into calls', keys: 'F11', ...forward({ kind: 'line' }) },
    { id: 'step.over', title: 'Step over calls', keys: 'F10', ...forward({ kind: 'over' }) },
    { id: 'step.out', title: 'Step out of this call', keys: 'Shift+F11', ...forward({ kind: 'out' }) },
    ...events.map(({ name }) => ({
      id: 'step.event',
      title: `Next ${name}`,
      keys: 'F8',
      ...forward({ kind: 'event', name }),
    })),

    {
      id: 'back.instruction',
      title: 'Back one instruction',
      keys: 'Shift+F7',
      ...back({ kind: 'instruction' }),
    },
    { id: 'back.line', title: 'Back one line', keys: 'Mod+F11', ...back({ kind: 'line' }) },
    ...events.map(({ name }) => ({
      id: 'back.event',
      title: `Previous ${name}`,
      keys: 'Shift+F8',
      ...back({ kind: 'event', name }),
    })),
    { id: 'back.breakpoint', title: 'Reverse continue', keys: 'Mod+F7', ...back({ kind: 'breakpoint' }) },

    { id: 'speed.faster', title: 'Faster', keys: 'Alt+.', run: () => changeSpeed(1) },
    { id: 'speed.slower', title: 'Slower', keys: 'Alt+,', run: () => changeSpeed(-1) },
  ];
  useCommands(() => inMenu('run', entries(extension.value ? [extension.value.event] : [])));
}
