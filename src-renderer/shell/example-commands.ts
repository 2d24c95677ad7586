import { computedAsync } from '@vueuse/core';
import type { Example } from '../../src-main/protocol/walkthroughs';
import { api } from '../api/api';
import { useCommands } from '../ui/commands';
import { showView } from '../ui/views';
import { useLayoutStore } from '../stores/layout';

/** The Examples menu. */
export function useExampleCommands(): void {
  const layout = useLayoutStore();
  const examples = computedAsync(() => api.walkthroughs.examples(), []);

  async function open({ id, pane }: Example): Promise<void> {
    await api.walkthroughs.openExample({ id });
    showView('lab');
    for (const shown of ['source', 'memory-view', pane]) layout.show(shown);
  }

  useCommands(() =>
    examples.value.map((example) => ({
      id: `example.${example.id}`,
      title: example.title,
      menu: 'examples',
      run: () => open(example),
    })),
  );
}
