import { doorState, drawMaze, openDoors } from './decode';
import { DOOR_SHAPES, DOORS } from './doors';
import type { Door } from './doors';
import { CellGroups, cyclesOf, regionsOf } from './graph';
import { CELL_COUNT, COLUMNS, LINE_BYTES, MAZE_LINES, byteOffsetOf, cellOfByte } from './layout';

/** Wrong pixels in one byte of the maze. */
export interface Damage {
  /** `outer-wall` and `wall` pixels are missing; `floor` pixels are black where they should be white. */
  kind: 'outer-wall' | 'wall' | 'floor';
  /** Counted from the start of the maze. */
  byteOffset: number;
  /** Which bits of that byte. */
  bits: number;
  /** Undefined in the two lines below the last row. */
  cell: number | undefined;
}

export interface Diagnosis {
  isPerfect: boolean;
  openDoors: Door[];
  /** Also the door that a running program is in the middle of opening. */
  halfOpenDoors: Door[];
  /** Rings of cells, one for each door too many. */
  cycles: number[][];
  /** Groups of joined cells, the largest first: all the others are cut off from it. */
  regions: number[][];
  damage: Damage[];
}

const CLOSED = drawMaze();
/** The pixels that no door clears. */
const WALLS = drawMaze(DOORS);

const [CLOSED_WORDS, WALL_WORDS] = [CLOSED, WALLS].map(({ buffer }) => new Int32Array(buffer));

function outerWallBits(byteOffset: number): number {
  const line = Math.floor(byteOffset / LINE_BYTES);
  if (line < 2 || line >= MAZE_LINES - 2) return 0xff;
  return byteOffset % LINE_BYTES === COLUMNS - 1 ? 0xc0 : 0;
}

/** What is wrong with one byte of the maze, the gravest first. Any state of a door's own pixels is accepted. */
function damageIn(byteOffset: number, byte: number): Damage[] {
  const missing = WALLS[byteOffset] & ~byte;
  const outer = outerWallBits(byteOffset);
  const cell = cellOfByte(byteOffset);
  const candidates: Damage[] = [
    { kind: 'outer-wall', byteOffset, bits: missing & outer, cell },
    { kind: 'wall', byteOffset, bits: missing & ~outer, cell },
    { kind: 'floor', byteOffset, bits: byte & ~CLOSED[byteOffset], cell },
  ];
  return candidates.filter(({ bits }) => bits !== 0);
}

const isDamaged = (byte: number, byteOffset: number): boolean =>
  (WALLS[byteOffset] & ~byte) !== 0 || (byte & ~CLOSED[byteOffset]) !== 0;

/** `maze` holds the maze's own bytes, as `mazeBytes` cuts them out of memory. */
export function diagnose(maze: Uint8Array): Diagnosis {
  const open = openDoors(maze);
  const damage: Damage[] = [];
  maze.forEach((byte, offset) => isDamaged(byte, offset) && damage.push(...damageIn(offset, byte)));
  return {
    isPerfect: isPerfectMaze(maze),
    openDoors: open,
    halfOpenDoors: DOORS.filter((door) => doorState(maze, door) === 'half-open'),
    cycles: cyclesOf(open),
    regions: regionsOf(open),
    damage,
  };
}

/** For each door, the offset of its first byte, its number of lines, its bits in each, and its two cells. */
const DOOR_TABLE = Int32Array.from(
  DOORS.flatMap(({ owner, side, cells }) => {
    const { lines, closedByte, openByte } = DOOR_SHAPES[side];
    return [byteOffsetOf(owner, lines[0]), lines.length, closedByte ^ openByte, ...cells];
  }),
);

/** The quick answer, which a check needs for each run: no damage, and just the 255 doors that join all cells. */
export function isPerfectMaze(maze: Uint8Array): boolean {
  const words = new DataView(maze.buffer, maze.byteOffset, maze.length);
  for (let index = 0; index < maze.length >> 2; index++) {
    const word = words.getInt32(4 * index, true);
    if (((WALL_WORDS[index] & ~word) | (word & ~CLOSED_WORDS[index])) !== 0) return false;
  }
  const groups = new CellGroups();
  let opened = 0;
  for (let door = 0; door < DOOR_TABLE.length; door += 5) {
    const offset = DOOR_TABLE[door];
    const bits = DOOR_TABLE[door + 2];
    const left = maze[offset] & bits;
    for (let line = 1; line < DOOR_TABLE[door + 1]; line++)
      if ((maze[offset + line * LINE_BYTES] & bits) !== left) return false;
    if (left === bits) continue;
    if (left !== 0 || !groups.join(DOOR_TABLE[door + 3], DOOR_TABLE[door + 4])) return false;
    opened++;
  }
  return opened === CELL_COUNT - 1;
}
