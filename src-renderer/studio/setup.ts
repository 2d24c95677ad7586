import { useCommands } from '../shared/commands';
import { showView } from '../shared/views';
import { useMachineStore } from '../stores/machine';

export default function setUp(): void {
  const machine = useMachineStore();
  useCommands([
    {
      id: 'studio.openMemoryMaze',
      title: "Open the Beta's maze in the Studio",
      menu: 'Tools',
      enabled: () => machine.maze !== null,
      async run() {
        const { useStudio } = await import('./state/studio');
        const opened = useStudio().openMemoryMaze();
        showView('studio');
        await opened;
      },
    },
  ]);
}
