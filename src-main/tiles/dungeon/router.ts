import { STEP_X, STEP_Y } from '../directions';
import { scramble } from '../random';
import { isSolid } from './dungeon';
import type { Room, BuildingSite } from './site';

const WALKING_COST = 2;
/** By `Stone`. */
const DIGGING_COST = [3, 5, 16, 200];
const TURN_COST = 3;
/** Keeps tunnels to odd rows and columns, so that they seldom run side by side. */
const OFF_GRID_COST = 6;
const UNSEEN = 0xffff;

/** The cheapest way between two rooms, within their plots. It joins the tunnels that are there already. */
export function routeBetween(site: BuildingSite, from: Room, to: Room): number[] {
  const { tiles, stone, random } = site;
  const left = Math.max(1, Math.min(from.plot.left, to.plot.left));
  const top = Math.max(1, Math.min(from.plot.top, to.plot.top));
  const right = Math.max(from.plot.left + from.plot.width, to.plot.left + to.plot.width);
  const bottom = Math.max(from.plot.top + from.plot.height, to.plot.top + to.plot.height);
  const width = Math.min(right, site.width - 1) - left;
  const height = Math.min(bottom, site.height - 1) - top;

  const localOf = (index: number): number =>
    (Math.floor(index / site.width) - top) * width + (index % site.width) - left;
  const start = random.pick(from.floor);
  const goal = random.pick(to.floor);
  const roughness = random.word();
  const costs = new Uint16Array(width * height).fill(UNSEEN);
  const headings = new Uint8Array(width * height);

  function costToEnter(index: number, x: number, y: number, direction: number): number {
    if (!isSolid(tiles[index])) return WALKING_COST;
    const isOnGrid = (direction % 2 === 0 ? x : y) % 2 === 1;
    return DIGGING_COST[stone[index]] + (isOnGrid ? 0 : OFF_GRID_COST) + (scramble(index ^ roughness) & 3);
  }

  // Dijkstra's search, with a list of tiles for each cost.
  const waiting: (number[] | undefined)[] = [[start]];
  costs[localOf(start)] = 0;
  for (let cost = 0; cost < costs[localOf(goal)]; cost++) {
    for (const index of waiting[cost] ?? []) {
      const here = localOf(index);
      if (costs[here] < cost) continue;
      for (let direction = 0; direction < 4; direction++) {
        const x = (here % width) + STEP_X[direction];
        const y = Math.floor(here / width) + STEP_Y[direction];
        if (x < 0 || x >= width || y < 0 || y >= height) continue;
        const next = index + site.steps[direction];
        const turn = direction === headings[here] ? 0 : TURN_COST;
        const total = cost + turn + costToEnter(next, left + x, top + y, direction);
        if (total >= costs[y * width + x]) continue;
        costs[y * width + x] = total;
        headings[y * width + x] = direction;
        (waiting[total] ??= []).push(next);
      }
    }
  }

  const route = [];
  for (let index = goal; index !== start; index -= site.steps[headings[localOf(index)]]) route.push(index);
  return route;
}
