import { useCommands } from '../../ui/commands';
import { showView } from '../../ui/views';
import { extension } from '../../pane-kit/extension';

export default function setUp(): void {
  useCommands([
    {
      id: 'tiles.openMemoryMaze',
      title: "Open the Beta's maze in the Studio",
      menu: 'tools',
      enabled: () => extension.value?.id === 'maze',
      async run() {
        const { useTiles } = await import('./state/tiles');
        const opened = useTiles().openMemoryMaze();
        showView('tiles');
        await opened;
      },
    },
  ]);
}
