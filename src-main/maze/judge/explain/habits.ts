// Well-known mistakes that get every door wrong in the same way.
import { BP, R31, SP, hex } from '../../../beta/architecture';
import { raOf } from '../../../beta/instructions';
import { DOOR_SHAPES } from '../../doors';
import type { Door } from '../../doors';
import { LINE_BYTES, MAZE_ADDRESS } from '../../layout';
import type { MazeStore } from '../runner';
import { marksOf } from '../rules';
import type { MazeCause, MazeEvidence } from './evidence';
import type { SearchMove } from './moves';
import { sideOf } from './walls';

/** The first few moves' stores suffice to see a habit. */
const MOVES_FOR_A_HABIT = 40;
/** Ten times what a usual solution takes. */
const STEPS_TO_FIRST_DOOR = 4_000;

interface Opening {
  move: SearchMove;
  door: Door;
  store: MazeStore;
}

/** The first store to the maze just before each move or, for a solution that opens doors on arrival, just after. */
function storesByMove({ run, someMoves }: MazeEvidence): Opening[][] {
  const moves = someMoves.slice(0, MOVES_FOR_A_HABIT);
  const markSteps = marksOf(run).map(({ store }) => store.step);
  const pairsWithin = (stretchOf: (move: SearchMove) => number[]): Opening[] =>
    moves.flatMap((move) => {
      const [from, to] = stretchOf(move);
      const store = run.mazeStores.find(({ step }) => step > from && step < to);
      return store && move.door ? [{ move, door: move.door, store }] : [];
    });
  // A move that is known by its mark lies between the marks on either side, whether those are among the moves or not.
  const boundsOf = ({ call }: SearchMove): number[] => (call ? someMoves.map(({ step }) => step) : markSteps);
  return [
    pairsWithin((move) => [boundsOf(move).findLast((step) => step < move.step) ?? 0, move.step]),
    pairsWithin((move) => [move.step, boundsOf(move).find((step) => step > move.step) ?? Infinity]),
  ];
}

/** The first opening, if there are at least `least` and all show the habit. */
function habitual(
  evidence: MazeEvidence,
  least: number,
  shows: (opening: Opening) => boolean,
): Opening | undefined {
  return storesByMove(evidence).find((openings) => openings.length >= least && openings.every(shows))?.[0];
}

/** Top doors for cells side by side, and right doors for cells above each other, as the old C hand-out has it. */
export function swappedDirections(evidence: MazeEvidence): MazeCause | undefined {
  const clearsWholeByte = ({ before, after }: MazeStore): boolean =>
    [0, 1, 2, 3].some((byte) => before !== after && after === (before & ~(0xff << (8 * byte))));
  for (const pairs of storesByMove(evidence)) {
    if (pairs.length < 10) continue;
    const hasSwappedLines = pairs.every(({ door, store }) => sideOf(store) !== door.side);
    const hasSwappedMasks =
      pairs.some(({ door }) => door.side === 'right') &&
      pairs.some(({ door }) => door.side === 'top') &&
      pairs.every(({ store }) =>
        sideOf(store) === 'top' ? clearsWholeByte(store) : store.before === store.after,
      );
    if (!hasSwappedLines && !hasSwappedMasks) continue;
    const { move, door, store } = pairs[0];
    const [relation, wrongSide] =
      door.side === 'top' ? ['one above the other', 'right'] : ['side by side', 'top'];
    return {
      code: 'damaged-wall',
      cause: 'swapped-directions',
      step: store.step,
      cells: [move.from, move.to],
      message: `The horizontal and vertical directions are swapped: cells ${move.from} and ${move.to} are ${relation}, but this store applies the mask of a ${wrongSide} door.`,
      remedy:
        'Cells side by side take 0xFFFFFF00 on lines 3 to 6 of the left one; cells above each other take 0xFFFFFFE1 on lines 0 and 1 of the lower one. Older copies of perfect_maze.c have the two the wrong way round.',
    };
  }
  return undefined;
}

function wrongBase(door: Door, step: number, address: number, shift: number): MazeCause {
  return {
    cause: 'wrong-base',
    step,
    cells: door.cells,
    message: `This door is drawn as if the maze began at address ${MAZE_ADDRESS + shift}: this store writes at ${address}, and should write at ${address - shift}.`,
    remedy: `The maze begins at address ${MAZE_ADDRESS}. Add the argument maze, at BP - 12 in perfect_maze, to the door's offset.`,
  };
}

/** All doors are off by the same number of bytes. Two lines too high, that looks much like swapped directions. */
export function shiftedDoors(evidence: MazeEvidence): MazeCause | undefined {
  for (const openings of storesByMove(evidence)) {
    if (openings.length < 10 || new Set(openings.map(({ door }) => door.side)).size < 2) continue;
    const [{ door, store }] = openings;
    // A solution draws a door from its first line, or from its last.
    for (const line of [0, -1]) {
      const [shift, ...others] = openings.map(
        (opening) => 4 * opening.store.target - (opening.door.addresses.at(line) ?? 0),
      );
      if (shift !== 0 && others.every((other) => other === shift))
        return { ...wrongBase(door, store.step, 4 * store.target, shift), code: 'damaged-wall' };
    }
  }
  return undefined;
}

/** Nothing is written to the maze, but the first door is drawn line by line somewhere else. */
export function doorOutsideMaze({ run, moves, trace }: MazeEvidence): MazeCause | undefined {
  const [move] = moves;
  if (!move?.door || move.step > STEPS_TO_FIRST_DOOR || run.mazeStores.length > 0) return undefined;
  const { door } = move;
  const storeAt = (address: number): number | undefined =>
    trace.find(0, move.step, (step) => isPointerStore(step) && trace.addressAt(step) === address);
  const isPointerStore = (step: number): boolean =>
    trace.isStore(step) && ![SP, BP, R31].includes(raOf(trace.wordAt(step)));
  const shiftAt = (step: number): number => trace.addressAt(step) - door.addresses[0];
  const step = trace.find(
    0,
    move.step,
    (candidate) =>
      isPointerStore(candidate) &&
      door.addresses.every((address) => storeAt(address + shiftAt(candidate)) !== undefined),
  );
  if (step === undefined) return undefined;
  return { ...wrongBase(door, step, trace.addressAt(step), shiftAt(step)), code: 'stray-write' };
}

/** A store at `maze + word`, where `maze + 4 × word` was meant. The lines of a cell may be counted either way. */
export function wordOffsetInMaze(evidence: MazeEvidence): MazeCause | undefined {
  const addressOf = ({ store }: Opening): number => evidence.trace.addressAt(store.step);
  const wordMeant = (opening: Opening): number | undefined => {
    const { words, side } = opening.door;
    const offset = addressOf(opening) - MAZE_ADDRESS;
    return words.find((word, index) => {
      const lineBytes = LINE_BYTES * DOOR_SHAPES[side].lines[index];
      return offset === word || offset === word - lineBytes / 4 + lineBytes;
    });
  };
  const opening = habitual(evidence, 3, (candidate) => wordMeant(candidate) !== undefined);
  const word = opening && wordMeant(opening);
  if (!opening || word === undefined) return undefined;
  const address = addressOf(opening);
  return {
    code: 'damaged-wall',
    cause: 'word-offset',
    step: opening.store.step,
    message: `A word offset is used as a byte offset: word ${word} of the maze is at address ${MAZE_ADDRESS + 4 * word}, but this store writes at ${address}${address % 4 === 0 ? '' : ', which is unaligned'}.`,
    remedy: 'Addresses count bytes. Multiply a word offset by 4 before adding it to maze.',
  };
}

/** A table of masks, read at `table + byte` where `table + 4 × byte` was meant: every door gets the first mask. */
export function wordOffsetInTable(evidence: MazeEvidence): MazeCause | undefined {
  const { trace, solution } = evidence;
  const loadFor = ({ door, store }: Opening): number | undefined =>
    trace.findLast(trace.callAt(store.step)?.caller?.step ?? 0, store.step, (step) => {
      const address = trace.addressAt(step);
      const isFirstMask = trace.valueAt(step) >> 8 === -1;
      return (
        trace.isLoad(step) && isFirstMask && address % 4 === door.byte && solution.isOwnData(address >> 2)
      );
    });
  const openings = storesByMove(evidence).find((all) => all.length >= 10 && all.every(loadFor));
  const opening = openings?.find(({ door }) => door.byte > 0);
  const step = opening && loadFor(opening);
  if (!opening || step === undefined) return undefined;
  const { byte, cells } = opening.door;
  const { name } = solution.labelBefore(trace.addressAt(step) >> 2);
  return {
    code: 'damaged-wall',
    cause: 'word-offset',
    step,
    cells,
    message: `A word offset is used as a byte offset: this load should fetch the mask for byte ${byte} from ${name}, but its address ${trace.addressAt(step)} is unaligned, and gives the mask for byte 0.`,
    remedy: 'Addresses count bytes. Multiply the index by 4 before adding it to the address of the table.',
  };
}

/** Column 0 in the most significant byte, as one would read a mask off the picture. */
export function mirroredBytes(evidence: MazeEvidence): MazeCause | undefined {
  const isMirrored = ({ door, store: { target, before, after } }: Opening): boolean =>
    door.addresses.includes(4 * target) &&
    before !== after &&
    ((before ^ after) & ~(0xff << (8 * (3 - door.byte)))) === 0;
  const opening = habitual(evidence, 10, isMirrored);
  if (!opening) return undefined;
  const { cells, byte, mask } = opening.door;
  return {
    code: 'damaged-wall',
    cause: 'mirrored-bits',
    step: opening.store.step,
    cells,
    message: `The bytes of the masks are mirrored: the door between cells ${cells[0]} and ${cells[1]} is in byte ${byte} of its words, but this store changes byte ${3 - byte}.`,
    remedy: `Column c is byte c % 4, and byte 0 is the least significant, though it is drawn on the left. This door's mask is ${hex(mask)}.`,
  };
}
