import type { Random } from '../random';
import type { Size } from '../size';

/** Says which tiles of a room's box are floor. The floor is always in one piece. */
export type FloorPlan = (x: number, y: number) => boolean;

export interface Shape {
  /** How often it is chosen, among the shapes that fit. */
  weight: number;
  least: Size;
  outline(size: Size, random: Random): FloorPlan;
}

/** How far a position is from the nearer end of `length`. */
const inset = (position: number, length: number): number => Math.min(position, length - 1 - position);

const CHAMBER: Shape = { weight: 2, least: { width: 1, height: 1 }, outline: () => () => true };

/** Blobs, each centred on the floor so far. */
export const CAVE: Shape = {
  weight: 0,
  least: { width: 5, height: 4 },
  outline({ width, height }, random) {
    const floor = new Uint8Array(width * height);
    const dug = [(height >> 1) * width + (width >> 1)];
    while (dug.length < 0.58 * floor.length) {
      const centre = random.pick(dug);
      const radius = 1 + 1.3 * random.fraction();
      for (let y = Math.floor(centre / width) - 2, down = -2; down <= 2; y++, down++) {
        for (let x = (centre % width) - 2, across = -2; across <= 2; x++, across++) {
          const isInside = x >= 0 && x < width && y >= 0 && y < height;
          if (!isInside || floor[y * width + x] || across ** 2 + down ** 2 > radius ** 2) continue;
          floor[y * width + x] = 1;
          dug.push(y * width + x);
        }
      }
    }
    return (x, y) => floor[y * width + x] === 1;
  },
};

/** A gallery around a solid core, which is later hollowed out for treasure. */
export const VAULT: Shape = {
  weight: 3,
  least: { width: 8, height: 5 },
  outline: ({ width, height }) => {
    const core = vaultCore({ width, height });
    return (x, y) => inset(x, width) < core.x || inset(y, height) < core.y;
  },
};

/** The top left corner of a vault's core, which is centred in its room. */
export function vaultCore({ width, height }: Size): { x: number; y: number } {
  return { x: Math.max(2, (width - 6) >> 1), y: Math.max(1, (height - 4) >> 1) };
}

export const BUILT_SHAPES: Shape[] = [
  CHAMBER,
  VAULT,
  // A rotunda.
  {
    weight: 3,
    least: { width: 5, height: 5 },
    outline:
      ({ width, height }) =>
      (x, y) =>
        ((2 * x + 1) / width - 1) ** 2 + ((2 * y + 1) / height - 1) ** 2 <= 1,
  },
  // A cross.
  {
    weight: 2,
    least: { width: 5, height: 4 },
    outline:
      ({ width, height }) =>
      (x, y) =>
        inset(x, width) >= Math.floor(width / 3.5) || inset(y, height) >= Math.floor(height / 3.5),
  },
  // A pillared hall.
  {
    weight: 4,
    least: { width: 7, height: 5 },
    outline: ({ width, height }) => {
      const isPillarColumn = (x: number): boolean =>
        inset(x, width) % 2 === 1 && Math.abs(2 * x + 1 - width) !== 1;
      return (x, y) => !(isPillarColumn(x) && inset(y, height) === (height > 8 ? 2 : 1));
    },
  },
  // An L.
  {
    weight: 2,
    least: { width: 5, height: 4 },
    outline({ width, height }, random) {
      const [cutsLeft, cutsTop] = [random.chance(0.5), random.chance(0.5)];
      return (x, y) => x < width >> 1 !== cutsLeft || y < height >> 1 !== cutsTop;
    },
  },
  // A crypt, with niches along both sides.
  {
    weight: 2,
    least: { width: 7, height: 5 },
    outline:
      ({ height }) =>
      (x, y) =>
        inset(y, height) > 0 || x % 2 === 1,
  },
];

export function fits({ least }: Shape, { width, height }: Size): boolean {
  return width >= least.width && height >= least.height;
}
