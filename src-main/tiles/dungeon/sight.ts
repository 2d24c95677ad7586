import { CLOSED_DOOR, isSolid, type Dungeon } from './dungeon';

const TORCH_RADIUS = 7;

/** The indices of the tiles that a torch at `origin` lights. */
export function tilesInSight({ tiles, width, height }: Dungeon, origin: number): Set<number> {
  const lit = new Set([origin]);
  const [originX, originY] = [origin % width, Math.floor(origin / width)];
  const rays = 24 * TORCH_RADIUS;
  for (let ray = 0; ray < rays; ray++) {
    const angle = (2 * Math.PI * ray) / rays;
    for (let distance = 0.5; distance <= TORCH_RADIUS; distance += 0.5) {
      const x = Math.round(originX + distance * Math.cos(angle));
      const y = Math.round(originY + distance * Math.sin(angle));
      if (x < 0 || x >= width || y < 0 || y >= height) break;
      const tile = tiles[y * width + x];
      lit.add(y * width + x);
      if (isSolid(tile) || tile === CLOSED_DOOR) break;
    }
  }
  return lit;
}
