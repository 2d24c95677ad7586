import { DIRT, FLOOR, GOLD, isSolid, stepsAround } from './dungeon';
import { Stone, type BuildingSite } from './site';

const TILES_PER_VEIN = 330;
const TRIES_TO_FIND_A_FACE = 60;
const BURIED_GOLD_CHANCE = 0.6;

/** Runs veins of dirt from caves and tunnels into the rock. Some reward the digger with gold. */
export function spreadDirt(site: BuildingSite): void {
  const { tiles, stone, steps, random } = site;
  const around = stepsAround(site.width);
  const isSoft = (index: number): boolean =>
    site.isInsideBorder(index) && isSolid(tiles[index]) && stone[index] <= Stone.CaveWall;

  function findFace(): number | undefined {
    for (let tries = 0; tries < TRIES_TO_FIND_A_FACE; tries++) {
      const index = random.below(tiles.length);
      if (isSoft(index) && steps.some((step) => tiles[index + step] === FLOOR)) return index;
    }
    return undefined;
  }

  function growVein(face: number): number[] {
    const vein = [face];
    tiles[face] = DIRT;
    for (let tries = random.between(25, 90); tries > 0; tries--) {
      // Growing from the newest tiles makes a streak, not a ball.
      const next = vein[Math.max(0, vein.length - 1 - random.below(8))] + random.pick(steps);
      if (!isSoft(next) || tiles[next] === DIRT) continue;
      tiles[next] = DIRT;
      vein.push(next);
    }
    return vein;
  }

  for (let veins = Math.ceil(tiles.length / TILES_PER_VEIN) + 1; veins > 0; veins--) {
    const face = findFace();
    if (face === undefined) continue;
    const hidden = growVein(face).findLast((index) => around.every((step) => isSolid(tiles[index + step])));
    if (hidden !== undefined && random.chance(BURIED_GOLD_CHANCE)) tiles[hidden] = GOLD;
  }
}
