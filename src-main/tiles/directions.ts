/** Directions go clockwise. A set of sides has bit `1 << direction` for each. */
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

export const NORTH_SIDE = 1 << NORTH;
export const EAST_SIDE = 1 << EAST;
export const SOUTH_SIDE = 1 << SOUTH;
export const WEST_SIDE = 1 << WEST;
export const ALL_SIDES = 0b1111;

export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];

export function opposite(direction: number): number {
  return direction ^ 2;
}

export function countSides(sides: number): number {
  return (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + ((sides >> 3) & 1);
}

/** What each direction adds to an index into rows of `stride` entries. */
export function stepsFor(stride: number): Int32Array {
  return Int32Array.of(-stride, 1, stride, -1);
}
