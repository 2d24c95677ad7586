import type { PackedFilm } from '../../protocol/tiles';
import { filmGeneration, type MazeRecipe } from '../../tiles/generate';
import { Maze } from '../../tiles/maze';
import type { Size } from '../../tiles/size';
import { filmSolving } from '../../tiles/solver';

/** Films the generation of a recipe, or the solving of the maze in a buffer. */
export function run(input: MazeRecipe | (Size & { buffer: ArrayBufferLike })): PackedFilm {
  const { start, changes, stepEnds } =
    'buffer' in input ? filmSolving(new Maze(input, input.buffer)) : filmGeneration(input);
  return { start, changes: new Uint8Array(changes.buffer), stepEnds: new Uint8Array(stepEnds.buffer) };
}
