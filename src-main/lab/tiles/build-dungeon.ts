import type { DungeonBoard } from '../../protocol/tiles';
import { takeCensus } from '../../tiles/dungeon/census';
import { generateDungeon, type DungeonRecipe } from '../../tiles/dungeon/generate';
import { inWholePercents, type OnProgress } from '../../tiles/progress';
import { dungeonOverview } from './overview';

/** Generates a dungeon into `buffer`, and gives it back. */
export function run(
  { recipe, buffer }: { recipe: DungeonRecipe; buffer: ArrayBufferLike },
  reportProgress: OnProgress,
): Pick<DungeonBoard, 'overview' | 'census'> & { buffer: ArrayBufferLike } {
  const dungeon = generateDungeon(recipe, inWholePercents(reportProgress));
  new Uint8Array(buffer).set(dungeon.tiles);
  return { buffer, overview: dungeonOverview(dungeon), census: takeCensus(dungeon) };
}
