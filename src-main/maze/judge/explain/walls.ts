// Mistakes in what is drawn: damaged walls, and doors that are half open, misplaced or one too many.
import { hex } from '../../../beta/architecture';
import { doorState } from '../../decode';
import { diagnose, isPerfectMaze } from '../../diagnosis';
import type { Damage } from '../../diagnosis';
import { DOOR_SHAPES, DOORS } from '../../doors';
import type { Door, Side } from '../../doors';
import { CellGroups, pathBetween } from '../../graph';
import { CELL_PIXELS, COLUMNS, LINE_BYTES, byteOffsetOf, cellOfByte } from '../../layout';
import { MAZE_WORD } from '../runner';
import type { MazeRun, MazeStore } from '../runner';
import { counted } from '../../../base/counted';
import { earliest } from '../../../checking/explain/evidence';
import type { MazeEvidence, MazeIncident } from './evidence';
import type { SearchMove } from './moves';

const lineOf = (byteOffset: number): number => Math.floor(byteOffset / LINE_BYTES) % CELL_PIXELS;
export const sideOf = ({ target }: MazeStore): Side =>
  lineOf(4 * (target - MAZE_WORD)) < 2 ? 'top' : 'right';
const between = ({ cells }: Door): string => `between cells ${cells[0]} and ${cells[1]}`;
const change = ({ before, after }: MazeStore): string => `the word goes from ${hex(before)} to ${hex(after)}`;

/** The stores that changed some of `bits` in one byte of the maze. */
function storesTo({ mazeStores }: MazeRun, byteOffset: number, bits: number): MazeStore[] {
  const word = MAZE_WORD + (byteOffset >> 2);
  const wordBits = bits << (8 * (byteOffset & 3));
  return mazeStores.filter(
    ({ target, before, after }) => target === word && ((before ^ after) & wordBits) !== 0,
  );
}

/** The stores that changed a door's own pixels, in order. */
function storesToDoor(run: MazeRun, { owner, side }: Door): MazeStore[] {
  const { lines, closedByte, openByte } = DOOR_SHAPES[side];
  return lines
    .flatMap((line) => storesTo(run, byteOffsetOf(owner, line), closedByte ^ openByte))
    .sort((a, b) => a.step - b.step);
}

/** The first store that did lasting damage to a wall or a floor. */
export function damagedWall({ run }: MazeEvidence): MazeIncident | undefined {
  const culprits = diagnose(run.maze).damage.flatMap((damage) => {
    const store = storesTo(run, damage.byteOffset, damage.bits).at(-1);
    return store ? [{ step: store.step, store, damage }] : [];
  });
  const first = earliest(culprits);
  if (!first) return undefined;
  return { step: first.step, ...describeDamage(first.store, first.damage) };
}

/** The first store that cleared pixels of several cells at once. */
export function wideMask({ run }: MazeEvidence): MazeIncident | undefined {
  const changedBytes = ({ before, after }: MazeStore): number[] =>
    [0, 1, 2, 3].filter((byte) => (((before ^ after) >>> (8 * byte)) & 0xff) !== 0);
  const store = run.mazeStores.find((candidate) => changedBytes(candidate).length > 1);
  if (!store || (store.after & ~store.before) !== 0 || isPerfectMaze(run.maze)) return undefined;
  const cells = changedBytes(store).flatMap(
    (byte) => cellOfByte(4 * (store.target - MAZE_WORD) + byte) ?? [],
  );
  return {
    code: 'damaged-wall',
    cause: 'wide-mask',
    step: store.step,
    cells,
    message: `This store wipes the walls of several cells at once: ${change(store)}.`,
    remedy:
      'A mask has ones in all the other bytes. Shift the bits to clear and then invert them, or load the mask from a LONG (with LD, as CMOVE gives its address).',
  };
}

function describeDamage(store: MazeStore, { kind, cell, byteOffset }: Damage): Omit<MazeIncident, 'step'> {
  const cells = [cell ?? 7 * COLUMNS + (byteOffset % COLUMNS)];
  const where =
    cell === undefined ? `below cell ${cells[0]}` : `at line ${lineOf(byteOffset)} of cell ${cell}`;
  const clearedBits = ((store.before & ~store.after) >>> (8 * (byteOffset & 3))) & 0xff;
  const damaged = { code: kind === 'outer-wall' ? kind : 'damaged-wall', cells } as const;

  if (kind === 'floor') {
    const isAddress = store.after >= 0 && store.after < 0x40000;
    return {
      ...damaged,
      message: `This store draws pixels on the floor ${where}: ${change(store)}.`,
      remedy: isAddress
        ? 'That looks like an address or a count. Store the old word AND the mask.'
        : 'Opening a door only clears bits: load the word, AND it with the mask, and store it back at the same address.',
    };
  }
  if (sideOf(store) === 'top' && clearedBits === 0x78) {
    return {
      ...damaged,
      cause: 'mirrored-bits',
      message: `The mask is mirrored: this store leaves 0x87 ${where}, where an open top door is 0xE1.`,
      remedy:
        'The memory view draws bit 0 on the left, so a mask is written in the reverse order of its picture.',
    };
  }
  if (kind === 'outer-wall') {
    return {
      ...damaged,
      message: `This store breaches the outer wall ${where}: ${change(store)}.`,
      remedy:
        'No door crosses the border. Check the neighbours of border cells, and that the door is opened in the cell that owns it: the left one, or the lower one.',
    };
  }
  return {
    ...damaged,
    message: `This store clears wall pixels that are no part of a door, ${where}: ${change(store)}.`,
    remedy:
      'A top door turns lines 0 and 1 from 0xFF to 0xE1. A right door turns lines 3 to 6 from 0xC0 to 0x00.',
  };
}

/** Among the stores for a door, or just beside them, the first that does damage or changes nothing. */
function storeInPlaceOfLine(run: MazeRun, door: Door): MazeStore | undefined {
  const own = storesToDoor(run, door);
  const [first, last] = [own[0], own[own.length - 1]].map((store) => run.mazeStores.indexOf(store));
  const missingLines = DOOR_SHAPES[door.side].lines.length - own.length;
  const damaging = new Set(
    diagnose(run.maze).damage.flatMap(({ byteOffset, bits }) => storesTo(run, byteOffset, bits)),
  );
  const near = run.mazeStores.slice(Math.max(0, first - missingLines), last + 1 + missingLines);
  const idle = near.filter(({ before, after }) => before === after);
  return (
    near.find((store) => damaging.has(store)) ??
    idle.find(({ target }) => door.addresses.includes(4 * target)) ??
    idle.at(-1)
  );
}

export function halfOpenDoor({ run }: MazeEvidence): MazeIncident | undefined {
  const lastStore = run.ending === 'return' ? undefined : run.mazeStores.at(-1);
  const halfOpen = DOORS.filter((door) => doorState(run.maze, door) === 'half-open').map((door) => {
    const store = storesToDoor(run, door).at(-1);
    // A run that was cut short may have been in the middle of it.
    return store && store !== lastStore ? { door, step: store.step } : undefined;
  });
  const first = earliest(halfOpen);
  if (!first) return undefined;
  const { door } = first;
  const { lines, openByte } = DOOR_SHAPES[door.side];
  const wrongLine = lines.find((line) => run.maze[byteOffsetOf(door.owner, line)] !== openByte) ?? lines[0];
  const byte = run.maze[byteOffsetOf(door.owner, wrongLine)];
  const astray = storeInPlaceOfLine(run, door);
  const instead =
    astray &&
    ` This store goes to line ${lineOf(4 * (astray.target - MAZE_WORD))}${astray.before === astray.after ? ', and changes nothing' : ' instead'}.`;
  return {
    code: 'damaged-wall',
    cause: 'half-open-door',
    step: astray?.step ?? first.step,
    cells: door.cells,
    message: `The door ${between(door)} is left half open: line ${wrongLine} of cell ${door.owner} holds ${hex(byte, 2)}, not ${hex(openByte, 2)}.${instead ?? ''}`,
    remedy: `A ${door.side} door takes the mask ${hex(door.mask)} here, on each of lines ${lines.join(', ')}.`,
  };
}

/** The doors that are not closed at the end, in the order of their opening. */
function openings(run: MazeRun): { door: Door; step: number }[] {
  return DOORS.filter((door) => doorState(run.maze, door) !== 'closed')
    .map((door) => ({ door, step: storesToDoor(run, door)[0]?.step ?? run.steps }))
    .sort((a, b) => a.step - b.step);
}

/** The first door that joined two cells which were joined already. */
export function cycle({ run }: MazeEvidence): MazeIncident | undefined {
  const groups = new CellGroups();
  const opened = openings(run);
  const index = opened.findIndex(({ door }) => !groups.join(...door.cells));
  if (index < 0) return undefined;
  const { door, step } = opened[index];
  const earlierDoors = opened.slice(0, index).map((opening) => opening.door);
  const cells = pathBetween(earlierDoors, ...door.cells) ?? door.cells;
  return {
    code: 'cycle',
    step,
    cells,
    message: `This store opens the door ${between(door)}, which were joined already: that closes a cycle of ${counted(cells.length, 'cell')}.`,
    remedy:
      'Open a door only to a cell that is unvisited at that moment. Test it just before, as an earlier recursive call may have been there.',
  };
}

/** The first door that the search never went through, while one that it did go through stays closed. */
export function misplacedDoor({ run, moves, trace }: MazeEvidence): MazeIncident | undefined {
  const missed = moves.filter(({ door }) => door && doorState(run.maze, door) === 'closed');
  const crossed = new Set(moves.map(({ door }) => door?.cells.join()));
  const wrong = openings(run).find(({ door }) => !crossed.has(door.cells.join()));
  if (!wrong || missed.length === 0) return undefined;
  if (run.ending !== 'return' && wrong.step > moves[moves.length - 1].step) return undefined;

  // The move that this store was for comes just after it or, in some solutions, just before.
  const next = moves.findIndex((move) => move.step > wrong.step);
  const isAlike = (move: SearchMove | undefined): boolean => move?.door?.side === wrong.door.side;
  const meant =
    [moves[next], moves.at(next < 0 ? -1 : next - 1)].find(isAlike) ?? moves.at(next) ?? missed[0];
  const intended = meant.door;
  if (!intended) return undefined;
  const { door, step } = wrong;
  const isOtherCell = door.side === intended.side && intended.cells.includes(door.owner);
  const address = trace.addressAt(step);
  const hint = intended.addresses.includes(address & ~3)
    ? `The address is right, but the mask changes byte ${door.byte}.`
    : `This store writes at ${address}.`;
  return {
    code: 'damaged-wall',
    cause: 'misplaced-door',
    step,
    cells: [...door.cells, ...intended.cells],
    message: `A door is misplaced: this store opens the door ${between(door)}, but the search goes from cell ${meant.from} to cell ${meant.to}.`,
    remedy: isOtherCell
      ? `A cell owns its top and right walls, so that door is in cell ${intended.owner}, not in cell ${door.owner}.`
      : `That door takes the mask ${hex(intended.mask)} at the addresses ${intended.addresses.join(', ')}. ${hint}`,
  };
}
