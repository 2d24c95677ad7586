import type { OnProgress } from '../progress';
import { Random } from '../random';
import { checkSize, DUNGEON_SIZES, type Size } from '../size';
import { spreadDirt } from './dirt';
import type { Dungeon } from './dungeon';
import { cutPlots } from './plots';
import { populate } from './populate';
import { buildRooms } from './rooms';
import { BuildingSite } from './site';
import { digTunnels } from './tunnels';

export interface DungeonRecipe extends Size {
  seed: number;
}

/** A dungeon whose exit can be reached without digging. Refuses a size that `DUNGEON_SIZES` does not allow. */
export function generateDungeon({ width, height, seed }: DungeonRecipe, onProgress?: OnProgress): Dungeon {
  const site = new BuildingSite(checkSize(DUNGEON_SIZES, width, height), new Random(seed));
  const rooms = buildRooms(site, cutPlots(site, site.random));
  digTunnels(site, rooms, onProgress);
  spreadDirt(site);
  populate(site, rooms);
  return { width, height, tiles: site.tiles };
}
