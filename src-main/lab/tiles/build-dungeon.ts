import type { DungeonBoard } from '../../protocol/tiles';
import { takeCensus } from '../../tiles/dungeon/census';
import { generateDungeon, type DungeonRecipe } from '../../tiles/dungeon/generate';
import { inWholePercents, type OnProgress } from '../../tiles/progress';
import { dungeonOverview } from './overview';

/** Generates a dungeon into `buffer`, which the main thread shares. */
export function run(
  { recipe, buffer }: { recipe: DungeonRecipe; buffer: SharedArrayBuffer },
  reportProgress: OnProgress,
): Pick<DungeonBoard, 'overview' | 'census'> {
  const dungeon = generateDungeon(recipe, inWholePercents(reportProgress));
  new Uint8Array(buffer).set(dungeon.tiles);
  return { overview: dungeonOverview(dungeon), census: takeCensus(dungeon) };
}
