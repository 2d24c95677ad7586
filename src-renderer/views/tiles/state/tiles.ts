import { defineStore } from 'pinia';
import { computed, reactive, shallowRef } from 'vue';
import type { Board, CheckedFile, Recipe } from '../../../../src-main/protocol/tiles';
import { api, onEvent, refusalIn } from '../../../api/api';
import { useSetting } from '../../../stores/settings';

type GeneratedKind = 'maze' | 'dungeon';

/** Work that may take long. */
interface StudioTask {
  title: string;
  share: number;
}

/** A board that is over fifty times longer than it is wide would fit as a hairline, so it opens close up. */
export const isLongAndThin = ({ width, height }: Board): boolean =>
  Math.max(width / height, height / width) >= 50;

const SEED_LIMIT = 2 ** 32;
const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);

/** What the user has asked for, and the boards that main has built of it. */
export const useTiles = defineStore('tiles', () => {
  const subject = shallowRef<GeneratedKind>('maze');
  // The keys of these settings are those that users have stored.
  const algorithm = useSetting('studio.algorithm', 'backtracker');
  const rival = useSetting('studio.rival', 'prim');
  const isComparing = shallowRef(false);
  // Sizes are not remembered: a launch should never start on a minute's work.
  const sizes = reactive({ maze: { width: 61, height: 41 }, dungeon: { width: 64, height: 40 } });
  const size = computed(() => sizes[subject.value]);
  const seed = shallowRef(randomSeed());
  const showsSolution = shallowRef(false);
  const showsDistances = useSetting('studio.distances', true);

  const boards = shallowRef<Board[]>([]);
  /** What `boards` were built from. */
  const recipes = shallowRef<Recipe[]>([]);
  /** A program's text mazes, which show in place of the boards. */
  const checked = shallowRef<CheckedFile | null>(null);
  /** Why the form's values were refused. */
  const problem = shallowRef<string>();
  const task = shallowRef<StudioTask>();

  onEvent('tilesProgress', ({ share }) => (task.value &&= { ...task.value, share }));

  let lastTask = 0;
  async function perform<Result>(title: string, work: Promise<Result>): Promise<Result> {
    const id = ++lastTask;
    task.value = { title, share: 0 };
    try {
      return await work;
    } finally {
      if (id === lastTask) task.value = undefined;
    }
  }

  async function build(wanted: Recipe[]): Promise<void> {
    problem.value = undefined;
    const built = await perform('Generating', api.tiles.build(wanted));
    if (built) [boards.value, recipes.value, checked.value] = [built, wanted, null];
  }

  /** Shows what main still holds from before the page was loaded again, or else a first maze. */
  async function resume(): Promise<void> {
    const tasksBefore = lastTask;
    const held = await api.tiles.current();
    if (lastTask !== tasksBefore) return;
    if (held.boards.length === 0 && !held.checked) return generate();
    [boards.value, recipes.value, checked.value] = [held.boards, held.recipes, held.checked];
    const [recipe] = held.recipes;
    isComparing.value = held.recipes.length > 1;
    if (!recipe || recipe.kind === 'memory') return;
    subject.value = recipe.kind;
    sizes[recipe.kind] = { width: recipe.width, height: recipe.height };
    seed.value = recipe.seed;
  }

  function recipesOfForm(): Recipe[] {
    const common = { width: Number(size.value.width), height: Number(size.value.height), seed: seed.value };
    if (subject.value === 'dungeon') return [{ kind: 'dungeon', ...common }];
    const names = isComparing.value ? [algorithm.value, rival.value] : [algorithm.value];
    return names.map((name) => ({ kind: 'maze', ...common, algorithm: name }));
  }

  async function generate(): Promise<void> {
    if (!Number.isInteger(seed.value) || seed.value < 0 || seed.value >= SEED_LIMIT) {
      problem.value = `The seed must be a whole number from 0 to ${SEED_LIMIT - 1}.`;
      return;
    }
    try {
      await build(recipesOfForm());
    } catch (error) {
      problem.value = refusalIn(error);
    }
  }

  function generateAnother(): Promise<void> {
    seed.value = randomSeed();
    return generate();
  }

  function switchTo(wanted: GeneratedKind): Promise<void> {
    subject.value = wanted;
    return generate();
  }

  function openMemoryMaze(): Promise<void> {
    subject.value = 'maze';
    isComparing.value = false;
    showsSolution.value = true;
    return build([{ kind: 'memory' }]);
  }

  return {
    subject,
    algorithm,
    rival,
    isComparing,
    size,
    seed,
    showsSolution,
    showsDistances,
    boards,
    recipes,
    checked,
    problem,
    resume,
    task,
    perform,
    generate,
    generateAnother,
    switchTo,
    openMemoryMaze,
  };
});
