import { watch } from 'vue';
import { api } from '../../api/api';
import { useCommands, inMenu, type BareCommand } from '../../ui/commands';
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

  function watching(subject: FilmSubject): Pick<BareCommand, 'enabled' | 'checked' | 'run'> {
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

  function toggle(
    setting: 'showsSolution' | 'showsDistances',
  ): Pick<BareCommand, 'enabled' | 'checked' | 'run'> {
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

  const entries: BareCommand[] = [
    { id: 'tiles.maze', title: 'Generate a maze', run: () => tiles.switchTo('maze') },
    { id: 'tiles.dungeon', title: 'Generate a dungeon', run: () => tiles.switchTo('dungeon') },
    { id: 'tiles.check', title: "Check a program's maze…", keys: 'V', run: checking.choose },
    { id: 'tiles.another', title: 'Generate with a new seed', keys: 'N', run: tiles.generateAnother },
    {
      id: 'tiles.compare',
      title: 'Compare two algorithms',
      keys: 'C',
      checked: () => tiles.isComparing,
      run: toggleComparing,
    },
    {
      id: 'tiles.cancel',
      title: 'Cancel the work in hand',
      keys: 'Escape',
      enabled: () => !!tiles.task,
      run: () => api.tiles.cancel(),
    },
    { id: 'tiles.watchGeneration', title: 'Watch generation', keys: 'G', ...watching('generation') },
    { id: 'tiles.watchSolving', title: 'Watch solving', keys: 'F', ...watching('solving') },
    {
      id: 'tiles.play',
      title: 'Play or pause',
      keys: ['Space', 'F5'],
      enabled: hasFilm,
      run: playback.togglePlaying,
    },
    {
      id: 'tiles.forward',
      title: 'Next step',
      keys: ['.', 'F10', 'PageDown'],
      enabled: hasFilm,
      run: () => playback.seek(playback.step + 1),
    },
    {
      id: 'tiles.back',
      title: 'Previous step',
      keys: [',', 'PageUp'],
      enabled: hasFilm,
      run: () => playback.seek(playback.step - 1),
    },
    {
      id: 'tiles.faster',
      title: 'Play faster',
      keys: ']',
      enabled: hasFilm,
      run: () => playback.changeSpeed(2),
    },
    {
      id: 'tiles.slower',
      title: 'Play slower',
      keys: '[',
      enabled: hasFilm,
      run: () => playback.changeSpeed(1 / 2),
    },
    {
      id: 'tiles.walk',
      title: 'Walk with the arrow keys',
      keys: 'W',
      enabled: hasBoard,
      checked: () => !!walk.board,
      run: toggleWalk,
    },
    {
      id: 'tiles.leave',
      title: 'Stop watching or walking',
      keys: 'Escape',
      enabled: () => hasFilm() || !!walk.board,
      run: leave,
    },
    { id: 'tiles.solution', title: 'Show the solution', keys: 'S', ...toggle('showsSolution') },
    { id: 'tiles.distances', title: 'Colour by distance', keys: 'D', ...toggle('showsDistances') },
    {
      id: 'tiles.zoomIn',
      title: 'Zoom in on the map',
      keys: 'Plus',
      enabled: hasMap,
      run: () => leadingView.value?.zoomBy(ZOOM_STEP),
    },
    {
      id: 'tiles.zoomOut',
      title: 'Zoom out of the map',
      keys: '-',
      enabled: hasMap,
      run: () => leadingView.value?.zoomBy(1 / ZOOM_STEP),
    },
    {
      id: 'tiles.fit',
      title: 'Fit the map',
      keys: '0',
      enabled: hasMap,
      run: () => leadingView.value?.fit(),
    },
    {
      id: 'tiles.export',
      title: 'Export the map…',
      keys: 'Mod+E',
      enabled: () => hasBoard() && !tiles.task,
      run: exportBoard,
    },
  ];
  useCommands(inMenu('tools', entries, { id: 'tiles', title: 'Studio' }));

  watch(useViewIsActive(), playback.pause);
}
