import { watch } from 'vue';
import { api } from '../../api/api';
import { useCommands, type Command } from '../../ui/commands';
import { openDialog } from '../../ui/dialogs';
import { ZOOM_STEP } from '../../ui/pixi/pan-zoom';
import { useViewIsActive } from '../../ui/views';
import ExportDialog from './ExportDialog.vue';
import { saveBoard, type ExportChoice } from './export';
import { useChecking } from './state/checking';
import { usePlayback, type FilmSubject } from './state/playback';
import { leadingView } from './state/shared-camera';
import { useTiles } from './state/tiles';
import { useWalk } from './state/walk';

type Entry = Omit<Command, 'menu'>;

export function useTilesCommands(): void {
  const tiles = useTiles();
  const playback = usePlayback();
  const checking = useChecking();
  const walk = useWalk();
  const hasBoard = (): boolean => tiles.boards.length > 0;
  const hasMap = (): boolean => hasBoard() || checking.maze !== undefined;
  const hasMaze = (): boolean => tiles.boards[0]?.kind === 'maze';
  const hasFilm = (): boolean => playback.subject !== undefined;

  function leave(): void {
    playback.close();
    walk.stop();
  }

  function watching(subject: FilmSubject): Pick<Entry, 'enabled' | 'checked' | 'run'> {
    return {
      enabled: () => playback.obstacle(subject) === undefined,
      checked: () => playback.subject === subject,
      run() {
        const wasOpen = playback.subject === subject;
        leave();
        return wasOpen || playback.open(subject);
      },
    };
  }

  function toggleWalk(): unknown {
    const wasWalking = walk.board !== undefined;
    leave();
    return wasWalking || walk.start();
  }

  function toggle(setting: 'showsSolution' | 'showsDistances'): Pick<Entry, 'enabled' | 'checked' | 'run'> {
    return {
      enabled: () => hasMaze() && !hasFilm(),
      checked: () => tiles[setting],
      run: () => (tiles[setting] = !tiles[setting]),
    };
  }

  function toggleComparing(): Promise<void> {
    tiles.isComparing = !tiles.isComparing;
    return tiles.switchTo('maze');
  }

  async function exportBoard(): Promise<void> {
    const choice = await openDialog<ExportChoice>(ExportDialog);
    if (choice) await saveBoard(choice);
  }

  const entries: Entry[] = [
    { id: 'maze', title: 'Generate a maze', run: () => tiles.switchTo('maze') },
    { id: 'dungeon', title: 'Generate a dungeon', run: () => tiles.switchTo('dungeon') },
    { id: 'check', title: "Check a program's maze…", keys: 'V', run: checking.choose },
    { id: 'another', title: 'Generate with a new seed', keys: 'N', run: tiles.generateAnother },
    {
      id: 'compare',
      title: 'Compare two algorithms',
      keys: 'C',
      checked: () => tiles.isComparing,
      run: toggleComparing,
    },
    {
      id: 'cancel',
      title: 'Cancel the work in hand',
      keys: 'Escape',
      enabled: () => !!tiles.task,
      run: () => api.tiles.cancel(),
    },
    { id: 'watchGeneration', title: 'Watch generation', keys: 'G', ...watching('generation') },
    { id: 'watchSolving', title: 'Watch solving', keys: 'F', ...watching('solving') },
    {
      id: 'play',
      title: 'Play or pause',
      keys: ['Space', 'F5'],
      enabled: hasFilm,
      run: playback.togglePlaying,
    },
    {
      id: 'forward',
      title: 'Next step',
      keys: ['.', 'F10', 'PageDown'],
      enabled: hasFilm,
      run: () => playback.seek(playback.step + 1),
    },
    {
      id: 'back',
      title: 'Previous step',
      keys: [',', 'PageUp'],
      enabled: hasFilm,
      run: () => playback.seek(playback.step - 1),
    },
    { id: 'faster', title: 'Play faster', keys: ']', enabled: hasFilm, run: () => playback.changeSpeed(2) },
    {
      id: 'slower',
      title: 'Play slower',
      keys: '[',
      enabled: hasFilm,
      run: () => playback.changeSpeed(1 / 2),
    },
    {
      id: 'walk',
      title: 'Walk with the arrow keys',
      keys: 'W',
      enabled: hasBoard,
      checked: () => !!walk.board,
      run: toggleWalk,
    },
    {
      id: 'leave',
      title: 'Stop watching or walking',
      keys: 'Escape',
      enabled: () => hasFilm() || !!walk.board,
      run: leave,
    },
    { id: 'solution', title: 'Show the solution', keys: 'S', ...toggle('showsSolution') },
    { id: 'distances', title: 'Colour by distance', keys: 'D', ...toggle('showsDistances') },
    {
      id: 'zoomIn',
      title: 'Zoom in on the map',
      keys: 'Plus',
      enabled: hasMap,
      run: () => leadingView.value?.zoomBy(ZOOM_STEP),
    },
    {
      id: 'zoomOut',
      title: 'Zoom out of the map',
      keys: '-',
      enabled: hasMap,
      run: () => leadingView.value?.zoomBy(1 / ZOOM_STEP),
    },
    { id: 'fit', title: 'Fit the map', keys: '0', enabled: hasMap, run: () => leadingView.value?.fit() },
    {
      id: 'export',
      title: 'Export the map…',
      keys: 'Mod+E',
      enabled: () => hasBoard() && !tiles.task,
      run: exportBoard,
    },
  ];
  useCommands(
    entries.map((entry) => ({
      ...entry,
      id: `tiles.${entry.id}`,
      menu: 'tools',
      submenu: { id: 'tiles', title: 'Studio' },
    })),
  );

  watch(useViewIsActive(), playback.pause);
}
