import { basename } from 'pathe';
import { Refusal } from '../../base/refusal';
import type { Services } from '../../protocol/contract';
import {
  MOST_CHECKED_MEGABYTES,
  MOST_FILMED_TILES,
  type CheckedFile,
  type Recipe,
} from '../../protocol/tiles';
import { ALGORITHM_NAMES, ALGORITHMS } from '../../tiles/algorithms/catalogue';
import { ALL_SIDES } from '../../tiles/directions';
import { Adventure } from '../../tiles/dungeon/adventure';
import { formatOf } from '../../tiles/forms/options';
import { fillOutput } from '../../workspace/outputs';
import type { LabContext } from '../context';
import { buildBoard, type HeldBoard, type HeldDungeon, type HeldMaze, type Job } from './boards';
import { dungeonPatch, mazePatch } from './patches';

type JobKind = 'build' | 'film' | 'save';

export function createTilesService(context: LabContext): Services['tiles'] {
  const { workers, files, emit } = context;
  let held: HeldBoard[] = [];
  let heldRecipes: Recipe[] = [];
  let checked: { name: string; bytes: Uint8Array; result: CheckedFile } | undefined;
  const running = new Map<AbortController, JobKind>();

  const find = (id: number): HeldBoard | undefined => held.find(({ board }) => board.id === id);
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

  function cancelAllButSaving(): void {
    for (const [controller, kind] of running) if (kind !== 'save') controller.abort();
  }

  function readOutput(path: string): { name: string; bytes: Uint8Array } {
    const bytes = files.read(path, MOST_CHECKED_MEGABYTES);
    if (!bytes) throw new Refusal(`There is no ${path}.`);
    return { name: basename(path), bytes };
  }

  return {
    algorithms: () => ALGORITHM_NAMES.map((name) => ({ name, ...ALGORITHMS[name] })),

    build(recipes) {
      cancelAllButSaving();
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
        [held, heldRecipes, checked] = [built, recipes, undefined];
        return held.map(({ board }) => board);
      });
    },

    current() {
      for (const found of held) if ('dungeon' in found) found.adventure = undefined;
      return {
        boards: held.map(({ board }) => board),
        recipes: heldRecipes,
        checked: checked?.result ?? null,
      };
    },

    check({ source, open }) {
      const text = source && 'path' in source ? readOutput(source.path) : (source ?? checked);
      if (!text) return null;
      const { name, bytes } = text;
      cancelAllButSaving();
      return cancellable('build', async ({ signal }) => {
        const result = await workers.run('checkMazes', { name, bytes, open }, { signal });
        signal.throwIfAborted();
        [held, heldRecipes, checked] = [[], [], { name, bytes, result }];
        return result;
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
      const input = { kind, width, height, buffer, form };
      if (formatOf(path) !== form.format) throw new Refusal(`${path} must end in .${form.format}.`);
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
