import type { Box } from '../size';
import { CLOSED_DOOR, FLOOR, stepsAround, WALL } from './dungeon';
import { BUILT_SHAPES, CAVE, fits, VAULT, vaultCore, type FloorPlan, type Shape } from './shapes';
import { Stone, type Room, type BuildingSite } from './site';

const CROSSING_CHANCE = 0.1;
const ROOMS_BEFORE_CROSSINGS = 6;

/** A room in each plot. A few are one tile, where tunnels merely meet or end. */
export function buildRooms(site: BuildingSite, plots: Box[]): Room[] {
  const { random } = site;
  // Caves gather in broad bands, whose direction and share are this dungeon's own.
  const [across, down, phase] = [random.fraction() - 0.5, random.fraction() - 0.5, random.fraction()];
  const caveShare = 0.15 + 0.3 * random.fraction();
  const isInCaves = ({ left, top }: Box): boolean => {
    const band = phase + (left * across) / 25 + (top * down) / 15;
    return band - Math.floor(band) < caveShare;
  };

  return plots.map((plot) => {
    if (plots.length > ROOMS_BEFORE_CROSSINGS && random.chance(CROSSING_CHANCE)) return crossing(site, plot);
    const whole = { left: plot.left + 1, top: plot.top + 1, width: plot.width - 2, height: plot.height - 2 };
    if (isInCaves(plot) && fits(CAVE, whole)) return build(site, plot, whole, CAVE);
    const box = shrink(site, whole);
    const choices = BUILT_SHAPES.filter((shape) => fits(shape, box));
    return build(
      site,
      plot,
      box,
      random.pick(choices.flatMap((shape) => Array<Shape>(shape.weight).fill(shape))),
    );
  });
}

function crossing({ tiles, width }: BuildingSite, plot: Box): Room {
  const centre = ((plot.top + (plot.height >> 1)) | 1) * width + ((plot.left + (plot.width >> 1)) | 1);
  tiles[centre] = FLOOR;
  return { plot, floor: [centre], treasury: [] };
}

/** Leaves rock for the tunnels to wind through. */
function shrink({ random }: BuildingSite, whole: Box): Box {
  const width = random.between(Math.max(5, Math.ceil(whole.width * 0.55)), Math.max(5, whole.width - 2));
  const height = random.between(Math.max(4, Math.ceil(whole.height * 0.6)), Math.max(4, whole.height - 1));
  return {
    left: whole.left + random.between(0, whole.width - width),
    top: whole.top + random.between(0, whole.height - height),
    width,
    height,
  };
}

function build(site: BuildingSite, plot: Box, box: Box, shape: Shape): Room {
  const { tiles, stone, width } = site;
  const isFloor = shape.outline(box, site.random);
  const floor = tilesOf(site, box, isFloor);
  for (const index of floor) tiles[index] = FLOOR;
  const around = stepsAround(width);
  for (const index of floor) {
    for (const step of around) {
      if (tiles[index + step] === WALL) stone[index + step] = shape === CAVE ? Stone.CaveWall : Stone.Masonry;
    }
  }
  return { plot, floor, treasury: shape === VAULT ? hollowVault(site, box) : [] };
}

function hollowVault(site: BuildingSite, box: Box): number[] {
  const { x, y } = vaultCore(box);
  const core = { left: box.left + x, top: box.top + y, width: box.width - 2 * x, height: box.height - 2 * y };
  for (const index of tilesOf(site, core)) site.stone[index] = Stone.VaultWall;
  const inner = { left: core.left + 1, top: core.top + 1, width: core.width - 2, height: core.height - 2 };
  const treasury = tilesOf(site, inner);
  for (const index of treasury) site.tiles[index] = FLOOR;
  const doorRow = site.random.chance(0.5) ? core.top : core.top + core.height - 1;
  site.tiles[doorRow * site.width + core.left + (core.width >> 1)] = CLOSED_DOOR;
  return treasury;
}

function tilesOf({ width }: BuildingSite, box: Box, isWanted: FloorPlan = () => true): number[] {
  const indices = [];
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++)
      if (isWanted(x, y)) indices.push((box.top + y) * width + box.left + x);
  }
  return indices;
}
