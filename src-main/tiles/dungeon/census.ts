import { BESTIARY, CLOSED_DOOR, DIRT, GOLD, OPEN_DOOR, WALL, type Dungeon } from './dungeon';

export interface DungeonCensus {
  openTiles: number;
  dirt: number;
  doors: number;
  gold: number;
  monsters: number;
}

export function takeCensus({ tiles }: Dungeon): DungeonCensus {
  const counts = new Int32Array(128);
  for (let index = 0; index < tiles.length; index++) counts[tiles[index]]++;
  return {
    openTiles: tiles.length - counts[WALL] - counts[DIRT],
    dirt: counts[DIRT],
    doors: counts[CLOSED_DOOR] + counts[OPEN_DOOR],
    gold: counts[GOLD],
    monsters: BESTIARY.reduce((total, { tile }) => total + counts[tile], 0),
  };
}
