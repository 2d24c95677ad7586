import { IntList } from '../int-list';
import { BESTIARY, DIRT, ENTRANCE, EXIT, FLOOR, GOLD, isSolid, PLAYER, WALL } from './dungeon';
import type { Room, BuildingSite } from './site';

const FLOOR_PER_MONSTER = 32;
const FLOOR_PER_GOLD = 55;
/** No monster starts within this many steps of the entrance, if the dungeon is large enough for that. */
const SAFE_STEPS = 10;

/** Puts the stairs far apart, then gold and monsters, which grow fiercer with the distance from the entrance. */
export function populate(site: BuildingSite, rooms: Room[]): void {
  const { tiles, steps, random } = site;
  const halls = rooms.filter(({ floor }) => floor.length > 1);
  const stairRooms = halls.length > 0 ? halls : rooms;
  const farthest = (distances: Int32Array): number =>
    stairRooms
      .map(({ floor }) => openTileOf(site, floor, distances))
      .reduce((best, index) => (distances[index] > distances[best] ? index : best));

  const entrance = farthest(distancesFrom(site, random.pick(rooms).floor[0]));
  const distances = distancesFrom(site, entrance);
  const exit = farthest(distances);

  // No monster starts on this way out, so that a player can always run for it.
  const way = [exit];
  for (let index = exit; distances[index] > 1; way.push(index)) {
    const from = index;
    index += steps.find((step) => distances[from + step] === distances[from] - 1) ?? 0;
  }
  const onWay = new Set(way);
  tiles[entrance] = ENTRANCE;
  tiles[exit] = EXIT;
  tiles[way[way.length - 1]] = PLAYER;

  // To step on the exit ends the game, so nothing is placed where the only way leads across it.
  const beforeExit = distancesFrom(site, entrance, (tile) => isSolid(tile) || tile === EXIT);
  if (distances.some((distance, index) => distance >= 0 && beforeExit[index] < 0 && index !== exit)) {
    const byDigging = distancesFrom(site, entrance, (tile) => tile === WALL || tile === EXIT);
    for (let index = 0; index < tiles.length; index++)
      if (tiles[index] === GOLD && byDigging[index] < 0) tiles[index] = DIRT;
  }

  const safeSteps = Math.min(SAFE_STEPS, distances[exit] / 2);
  const isLair = (index: number): boolean => !onWay.has(index) && distances[index] > safeSteps;
  function monsterFor(index: number): number {
    const danger = Math.min(1, distances[index] / distances[exit]);
    return BESTIARY[Math.floor(danger * (0.3 + 0.7 * random.fraction()) * (BESTIARY.length - 1))].tile;
  }
  function scatter(floor: number[], count: number, tileFor: (index: number) => number): void {
    const free = floor.filter((index) => tiles[index] === FLOOR && beforeExit[index] >= 0);
    random.shuffle(free);
    for (const index of free.slice(0, count)) tiles[index] = tileFor(index);
  }

  for (const { floor, treasury } of rooms) {
    const share = (floorPerItem: number): number =>
      Math.floor((floor.length / floorPerItem + 0.4) * 2 * random.fraction());
    // The room of the exit always has a guard and a prize.
    const least = floor.includes(exit) ? 1 : 0;
    scatter(floor.filter(isLair), Math.max(least, share(FLOOR_PER_MONSTER)), monsterFor);
    const isDeadEnd =
      floor.length === 1 && steps.filter((step) => !isSolid(tiles[floor[0] + step])).length === 1;
    scatter(
      floor,
      Math.max(isDeadEnd || floor.includes(entrance) ? 1 : least, share(FLOOR_PER_GOLD)),
      () => GOLD,
    );
    scatter(treasury.filter(isLair), 1, () => random.pick(BESTIARY.slice(-2)).tile);
    scatter(treasury, Math.ceil(treasury.length * 0.7), () => GOLD);
  }
}

/** A room's farthest tile with floor all around, so that stairs block nothing. Failing that, its farthest. */
function openTileOf({ tiles, steps }: BuildingSite, floor: number[], distances: Int32Array): number {
  const open = floor.filter(
    (index) => distances[index] > 2 && steps.every((step) => tiles[index + step] === FLOOR),
  );
  return (open.length > 0 ? open : floor).reduce((best, index) =>
    distances[index] > distances[best] ? index : best,
  );
}

/** In steps, or -1. By default, without digging. */
function distancesFrom(
  { tiles, steps }: BuildingSite,
  start: number,
  blocks: (tile: number) => boolean = isSolid,
): Int32Array {
  const distances = new Int32Array(tiles.length).fill(-1);
  const queue = new IntList();
  distances[start] = 0;
  queue.push(start);
  for (let head = 0; head < queue.length; head++) {
    const index = queue.at(head);
    for (let direction = 0; direction < 4; direction++) {
      const next = index + steps[direction];
      if (distances[next] >= 0 || blocks(tiles[next])) continue;
      distances[next] = distances[index] + 1;
      queue.push(next);
    }
  }
  return distances;
}
