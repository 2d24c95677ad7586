// Well-known mistakes that get every door wrong in the same way.
import { hex } from '../../../beta/architecture';
import { MAZE_ADDRESS } from '../../../maze/layout';
import type { Store } from '../rig';
import { marksOf } from '../rules';
import type { Cause, Evidence } from './evidence';
import type { Move } from './moves';
import { sideOf } from './walls';

/** The first few moves' stores suffice to see a habit. */
const MOVES_FOR_A_HABIT = 40;

/** The first store to the maze just before each move or, for a solution that opens doors on arrival, just after. */
function storesByMove({ run, someMoves }: Evidence): { move: Move; store: Store }[][] {
  const moves = someMoves.slice(0, MOVES_FOR_A_HABIT);
  const markSteps = marksOf(run).map(({ store }) => store.step);
  const pairsWithin = (stretchOf: (move: Move) => number[]): { move: Move; store: Store }[] =>
    moves.flatMap((move) => {
      const [from, to] = stretchOf(move);
      const store = run.mazeStores.find(({ step }) => step > from && step < to);
      return store && move.door ? [{ move, store }] : [];
    });
  // A move that is known by its mark lies between the marks on either side, whether those are among the moves or not.
  const boundsOf = ({ call }: Move): number[] => (call ? someMoves.map(({ step }) => step) : markSteps);
  return [
    pairsWithin((move) => [boundsOf(move).findLast((step) => step < move.step) ?? 0, move.step]),
    pairsWithin((move) => [move.step, boundsOf(move).find((step) => step > move.step) ?? Infinity]),
  ];
}

/** Top doors for cells side by side, and right doors for cells above each other, as the old C hand-out has it. */
export function swappedDirections(evidence: Evidence): Cause | undefined {
  const clearsWholeByte = ({ before, after }: Store): boolean =>
    [0, 1, 2, 3].some((byte) => before !== after && after === (before & ~(0xff << (8 * byte))));
  for (const pairs of storesByMove(evidence)) {
    if (pairs.length < 10) continue;
    const hasSwappedLines = pairs.every(({ move, store }) => sideOf(store) !== move.door?.side);
    const hasSwappedMasks =
      pairs.some(({ move }) => move.door?.side === 'right') &&
      pairs.some(({ move }) => move.door?.side === 'top') &&
      pairs.every(({ store }) =>
        sideOf(store) === 'top' ? clearsWholeByte(store) : store.before === store.after,
      );
    if (!hasSwappedLines && !hasSwappedMasks) continue;
    const { move, store } = pairs[0];
    const [relation, wrongSide] =
      move.door?.side === 'top' ? ['one above the other', 'right'] : ['side by side', 'top'];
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

/** A store at `maze + word`, where `maze + 4 × word` was meant. */
export function wordOffsetInMaze(evidence: Evidence): Cause | undefined {
  const offsetOf = ({ step }: Store): number => evidence.trace.addressAt(step) - MAZE_ADDRESS;
  const pairs = storesByMove(evidence).find(
    (candidates) =>
      candidates.length >= 3 &&
      candidates.every(({ move, store }) => move.door?.words.includes(offsetOf(store))),
  );
  if (!pairs) return undefined;
  const { store } = pairs[0];
  const offset = offsetOf(store);
  return {
    code: 'damaged-wall',
    cause: 'word-offset',
    step: store.step,
    message: `A word offset is used as a byte offset: word ${offset} of the maze is at address ${MAZE_ADDRESS + 4 * offset}, but this store writes at ${MAZE_ADDRESS + offset}${offset % 4 === 0 ? '' : ', which is unaligned'}.`,
    remedy: 'Addresses count bytes. Multiply a word offset by 4 before adding it to maze.',
  };
}

/** Column 0 in the most significant byte, as one would read a mask off the picture. */
export function mirroredBytes(evidence: Evidence): Cause | undefined {
  const isMirrored = ({ door }: Move, { target, before, after }: Store): boolean =>
    door !== undefined &&
    door.addresses.includes(4 * target) &&
    before !== after &&
    ((before ^ after) & ~(0xff << (8 * (3 - door.byte)))) === 0;
  const pairs = storesByMove(evidence).find(
    (candidates) => candidates.length >= 10 && candidates.every(({ move, store }) => isMirrored(move, store)),
  );
  const { move, store } = pairs?.[0] ?? {};
  if (!move?.door || !store) return undefined;
  const { cells, byte, mask } = move.door;
  return {
    code: 'damaged-wall',
    cause: 'mirrored-bits',
    step: store.step,
    cells,
    message: `The bytes of the masks are mirrored: the door between cells ${cells[0]} and ${cells[1]} is in byte ${byte} of its words, but this store changes byte ${3 - byte}.`,
    remedy: `Column c is byte c % 4, and byte 0 is the least significant, though it is drawn on the left. This door's mask is ${hex(mask)}.`,
  };
}
