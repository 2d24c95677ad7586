import { Refusal } from '../../base/refusal';
import { LIT, type Box } from '../../protocol/tiles';
import type { Adventure } from '../../tiles/dungeon/adventure';
import { stepsAround, WALL, type Dungeon } from '../../tiles/dungeon/dungeon';
import type { Maze } from '../../tiles/maze';

export function mazePatch(maze: Maze, { left, top, width, height }: Box): Uint8Array {
  if (left % 2 !== 0 || top < 0 || left + width > maze.width || top + height > maze.height) {
    throw new Refusal('That patch does not lie in the maze.');
  }
  const patch = new Uint8Array(width * height);
  for (let y = 0; y < height; y++)
    maze.paintRow(top + y, left, patch.subarray(y * width, (y + 1) * width), true);
  return patch;
}

/** The box may overhang the dungeon. Rock that touches nothing else is left dark. */
export function dungeonPatch(dungeon: Dungeon, adventure: Adventure | undefined, box: Box): Uint8Array {
  const { tiles, width, height } = dungeon;
  const around = stepsAround(width);
  const isDeepRock = (index: number): boolean =>
    tiles[index] === WALL && around.every((step) => (tiles[index + step] ?? WALL) === WALL);

  function byteAt(index: number): number {
    if (adventure) return (adventure.knownTile(index) ?? 0) | (adventure.lit.has(index) ? LIT : 0);
    return isDeepRock(index) ? 0 : tiles[index] | LIT;
  }

  const patch = new Uint8Array(box.width * box.height);
  for (let y = Math.max(0, box.top); y < Math.min(height, box.top + box.height); y++) {
    for (let x = Math.max(0, box.left); x < Math.min(width, box.left + box.width); x++) {
      patch[(y - box.top) * box.width + x - box.left] = byteAt(y * width + x);
    }
  }
  return patch;
}
