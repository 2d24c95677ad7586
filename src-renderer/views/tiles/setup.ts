import { useCommands } from '../../ui/commands';
import { showView } from '../../ui/views';
import { useMachineStore } from '../../stores/machine';

export default function setUp(): void {
  const machine = useMachineStore();
  useCommands([
    {
      id: 'studio.openMemoryMaze',
      title: "Open the Beta's maze in the Studio",
      menu: 'tools',
      enabled: () => machine.maze !== null,
      async run() {
        const { useTiles } = await import('./state/tiles');
        const opened = useTiles().openMemoryMaze();
        showView('tiles');
        await opened;
      },
    },
  ]);
}
