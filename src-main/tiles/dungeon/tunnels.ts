import { DisjointSets } from '../../base/disjoint-sets';
import type { OnProgress } from '../progress';
import { CLOSED_DOOR, DIRT, FLOOR, isSolid, OPEN_DOOR, WALL } from './dungeon';
import { neighbouringPlots } from './plots';
import { routeBetween } from './router';
import { Stone, type Room, type BuildingSite } from './site';

/** Shares of the pairs of neighbours that need no tunnel to be connected. */
const LOOP_SHARE = 0.3;
const COLLAPSED_SHARE = 0.25;

/** Connects every room, adds loops, and leaves some shortcuts choked with dirt. */
export function digTunnels(site: BuildingSite, rooms: Room[], onProgress?: OnProgress): void {
  const pairs = neighbouringPlots(rooms.map(({ plot }) => plot));
  site.random.shuffle(pairs);
  const connected = new DisjointSets(rooms.length);
  const needed: typeof pairs = [];
  const spare: typeof pairs = [];
  for (const pair of pairs) (connected.join(...pair) ? needed : spare).push(pair);
  const loopCount = Math.ceil(spare.length * LOOP_SHARE);
  const open = needed.concat(spare.slice(0, loopCount));
  const collapsed = spare.slice(loopCount, loopCount + Math.ceil(spare.length * COLLAPSED_SHARE));

  const dig = ([from, to]: [number, number], filling: number): number[] => {
    const dug = routeBetween(site, rooms[from], rooms[to]).filter((index) => site.tiles[index] === WALL);
    for (const index of dug) site.tiles[index] = filling;
    return dug;
  };
  const breaches = open.flatMap((pair, done) => {
    if (done % 1024 === 0) onProgress?.(done / (open.length + collapsed.length));
    return dig(pair, FLOOR).filter((index) => site.stone[index] === Stone.Masonry);
  });
  for (const pair of collapsed) dig(pair, DIRT);
  hangDoors(site, breaches);
}

function hangDoors({ tiles, width, steps, random }: BuildingSite, breaches: number[]): void {
  const isFramed = (index: number, along: number, across: number): boolean =>
    isSolid(tiles[index - across]) &&
    isSolid(tiles[index + across]) &&
    !isSolid(tiles[index - along]) &&
    !isSolid(tiles[index + along]);
  const isDoor = (tile: number): boolean => tile === CLOSED_DOOR || tile === OPEN_DOOR;

  // Dealt in turn, so that even a small dungeon has both kinds.
  const kinds = [CLOSED_DOOR, OPEN_DOOR, CLOSED_DOOR];
  let hung = 0;
  random.shuffle(breaches);
  for (const index of breaches) {
    if (!isFramed(index, 1, width) && !isFramed(index, width, 1)) continue;
    if (steps.some((step) => isDoor(tiles[index + step]))) continue;
    tiles[index] = kinds[hung++ % kinds.length];
  }
}
