import { Refusal } from '../../base/refusal';
import type { Services } from '../../protocol/contract';
import { MOST_FILMED_TILES } from '../../protocol/tiles';
import { ALGORITHM_NAMES, ALGORITHMS } from '../../tiles/algorithms/catalogue';
import { ALL_SIDES } from '../../tiles/directions';
import { Adventure } from '../../tiles/dungeon/adventure';
import { formatOf } from '../../tiles/forms/options';
import { fillOutput } from '../../workspace/outputs';
import type { LabContext } from '../context';
import { buildBoard, type Held, type HeldDungeon, type HeldMaze, type Job } from './boards';
import { dungeonPatch, mazePatch } from './patches';

type JobKind = 'build' | 'film' | 'save';

export function createTilesService(context: LabContext): Services['tiles'] {
  const { workers, files, emit } = context;
  let held: Held[] = [];
  const running = new Map<AbortController, JobKind>();

  const find = (id: number): Held | undefined => held.find(({ board }) => board.id === id);
  const findMaze = (id: number): HeldMaze | undefined =>
    held.filter((found) => 'maze' in found).find(({ board }) => board.id === id);
  const findDungeon = (id: number): HeldDungeon | undefined =>
    held.filter((found) => 'dungeon' in found).find(({ board }) => board.id === id);

  /** Null if the work was cancelled. */
  async function cancellable<Result>(
    kind: JobKind,
    work: (job: Job) => Promise<Result>,
  ): Promise<Result | null> {
    const controller = new AbortController();
    const { signal } = controller;
    running.set(controller, kind);
    try {
      return await work({ signal, onProgress: (share) => emit('tilesProgress', { share }) });
    } catch (error) {
      if (signal.aborted) return null;
      // Ends the other half of a comparison.
      controller.abort();
      throw error;
    } finally {
      running.delete(controller);
    }
  }

  return {
    algorithms: () => ALGORITHM_NAMES.map((name) => ({ name, ...ALGORITHMS[name] })),

    build(recipes) {
      for (const [controller, kind] of running) if (kind !== 'save') controller.abort();
      return cancellable('build', async ({ signal, onProgress }) => {
        const shares = recipes.map(() => 0);
        const built = await Promise.all(
          recipes.map((recipe, index) =>
            buildBoard(context, recipe, {
              signal,
              onProgress(share) {
                shares[index] = share;
                onProgress(shares.reduce((sum, part) => sum + part) / shares.length);
              },
            }),
          ),
        );
        signal.throwIfAborted();
        held = built;
        return held.map(({ board }) => board);
      });
    },

    film({ board, subject }) {
      const found = findMaze(board);
      if (!found) return null;
      const { width, height, rooms } = found.maze;
      if (width * height > MOST_FILMED_TILES)
        throw new Refusal('Only mazes of up to 1001×1001 tiles can be watched.');
      const input = subject === 'solving' ? { width, height, buffer: rooms.buffer } : found.recipe;
      if (!input) throw new Refusal('The Beta made this maze. Watch its generation in the Lab.');
      return cancellable('film', ({ signal }) => workers.run('filmMaze', input, { signal }));
    },

    save({ board, path, form }) {
      const found = find(board);
      if (!found) return null;
      const { kind, width, height } = found.board;
      const { buffer } = 'maze' in found ? found.maze.rooms : found.dungeon.tiles;
      const input = { kind, width, height, buffer, form: { ...form, format: formatOf(path) } };
      return cancellable('save', async (job) => {
        await fillOutput(files, path, (temporary) =>
          workers.run('writeBoard', { ...input, path: temporary }, job),
        );
        return true as const;
      });
    },

    cancel() {
      for (const controller of running.keys()) controller.abort();
    },

    patch({ board, box }) {
      const found = find(board);
      if (!found) return null;
      return 'maze' in found ? mazePatch(found.maze, box) : dungeonPatch(found.dungeon, found.adventure, box);
    },

    sidesOf({ board, column, row }) {
      const maze = findMaze(board)?.maze;
      return maze ? maze.rooms[maze.roomAt(column, row)] & ALL_SIDES : null;
    },

    setPlaying({ board, isPlaying }) {
      const found = findDungeon(board);
      if (found) found.adventure = isPlaying ? new Adventure(found.dungeon, found.seed) : undefined;
      return found?.adventure?.state ?? null;
    },

    move({ board, direction }) {
      const adventure = findDungeon(board)?.adventure;
      adventure?.move(direction);
      return adventure?.state ?? null;
    },
  };
}
