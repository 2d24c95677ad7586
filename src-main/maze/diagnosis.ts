import { doorState, drawMaze, openDoors } from './decode';
import { DOORS } from './doors';
import type { Door } from './doors';
import { CellGroups, cyclesOf, regionsOf } from './graph';
import { CELL_COUNT, COLUMNS, LINE_BYTES, MAZE_LINES, cellOfByte } from './layout';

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
  return {
    isPerfect: isPerfectMaze(maze),
    openDoors: open,
    halfOpenDoors: DOORS.filter((door) => doorState(maze, door) === 'half-open'),
    cycles: cyclesOf(open),
    regions: regionsOf(open),
    damage: [...maze].flatMap((byte, offset) => (isDamaged(byte, offset) ? damageIn(offset, byte) : [])),
  };
}

/** The quick answer: no damage, and just the 255 doors that join all cells without a cycle. */
export function isPerfectMaze(maze: Uint8Array): boolean {
  for (let offset = 0; offset < maze.length; offset++) if (isDamaged(maze[offset], offset)) return false;
  const groups = new CellGroups();
  let opened = 0;
  for (const door of DOORS) {
    const state = doorState(maze, door);
    if (state === 'closed') continue;
    if (state === 'half-open' || !groups.join(door.cells[0], door.cells[1])) return false;
    opened++;
  }
  return opened === CELL_COUNT - 1;
}
