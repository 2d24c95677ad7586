import type { MazeBoard } from '../../protocol/tiles';
import { generateMaze, type MazeRecipe } from '../../tiles/generate';
import { inWholePercents, type OnProgress } from '../../tiles/progress';
import { measure } from '../../tiles/statistics';
import { solveWithOverview } from './overview';

const GENERATING_SHARE = 0.5;

/** Generates and solves a maze in `buffer`, and gives it back. Where threads share memory, the maze is never copied. */
export function run(
  { recipe, buffer }: { recipe: MazeRecipe; buffer: ArrayBufferLike },
  reportProgress: OnProgress,
): Pick<MazeBoard, 'overview' | 'statistics' | 'milliseconds'> & { buffer: ArrayBufferLike } {
  const report = inWholePercents(reportProgress);
  const start = performance.now();
  const maze = generateMaze(recipe, { buffer, onProgress: (share) => report(share * GENERATING_SHARE) });
  const milliseconds = performance.now() - start;
  const overview = solveWithOverview(maze, (share) =>
    report(GENERATING_SHARE + share * (1 - GENERATING_SHARE)),
  );
  return { buffer, overview, statistics: measure(maze), milliseconds };
}
