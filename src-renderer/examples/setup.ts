import { computedAsync } from '@vueuse/core';
import type { Example } from '../../src-main/protocol/teaching';
import { api } from '../shared/api';
import { useCommands } from '../shared/commands';
import { showView } from '../shared/views';
import { useLayoutStore } from '../stores/layout';

export default function setUpExamples(): void {
  const layout = useLayoutStore();
  const examples = computedAsync(() => api.teaching.examples(), []);

  async function open({ id, pane }: Example): Promise<void> {
    await api.teaching.openExample({ id });
    showView('lab');
    for (const shown of ['source', 'memory-view', pane]) layout.show(shown);
  }

  useCommands(() =>
    examples.value.map((example) => ({
      id: `example.${example.id}`,
      title: example.title,
      menu: 'Examples',
      run: () => open(example),
    })),
  );
}
