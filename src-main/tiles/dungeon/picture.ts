import type { Picture } from '../../images/picture';
import { BESTIARY, CLOSED_DOOR, DIRT, ENTRANCE, EXIT, FLOOR, GOLD, OPEN_DOOR, PLAYER, WALL } from './dungeon';
import type { Dungeon } from './dungeon';

const COLOURS: [tiles: number[], colour: number][] = [
  [[WALL], 0x14121c],
  [[FLOOR], 0x8f8ba3],
  [[DIRT], 0x5c3d24],
  [[CLOSED_DOOR], 0xc9772e],
  [[OPEN_DOOR], 0xd9b98c],
  [[GOLD], 0xffd83d],
  [[ENTRANCE], 0x4d8dff],
  [[EXIT], 0x3ddc84],
  [[PLAYER], 0xffffff],
  [BESTIARY.map(({ tile }) => tile), 0xe5484d],
];

/** A map with one colour for each kind of tile. */
export function dungeonPicture({ width, height, tiles }: Dungeon): Picture {
  const indexOf = new Uint8Array(128);
  COLOURS.forEach(([kinds], index) => kinds.forEach((tile) => (indexOf[tile] = index)));
  return {
    width,
    height,
    palette: COLOURS.map(([, colour]) => colour),
    row: (y) => tiles.subarray(y * width, (y + 1) * width).map((tile) => indexOf[tile]),
  };
}
