import { defineStore } from 'pinia';
import { computed, shallowRef, triggerRef, watch } from 'vue';
import type { AdventureState, Board } from '../../../../src-main/protocol/tiles';
import { api } from '../../../api/api';
import type { Point } from '../../../ui/pixi/pan-zoom';
import { createQueue } from '../../../ui/queue';
import { useTiles } from './tiles';

const ENTRANCE: Point = { x: 1, y: 0 };

/** From north, clockwise. */
const directionOf = ({ x, y }: Point): number => (y === 0 ? 2 - x : 1 + y);

/** Walking one board with the arrow keys: a stroll through a maze, or a game in a dungeon. */
export const useWalk = defineStore('tiles-walk', () => {
  const tiles = useTiles();
  const board = shallowRef<Board>();
  /** In a maze: the tiles from the entrance to the walker, less any way that was walked back. */
  const trail = shallowRef<Point[]>([]);
  const moves = shallowRef(0);
  const adventure = shallowRef<AdventureState>();
  /** The last thing that happened in a dungeon. */
  const message = shallowRef('');

  const position = computed<Point | undefined>(() => adventure.value ?? trail.value.at(-1));
  const isOver = computed(() =>
    adventure.value
      ? adventure.value.outcome !== 'playing'
      : position.value?.y === (board.value?.height ?? 0) - 1,
  );

  /** Keys may come faster than answers. */
  const inTurn = createQueue();

  function start(target: Board = tiles.boards[0]): Promise<void> {
    return inTurn(async () => {
      const state =
        target.kind === 'dungeon' ? await api.tiles.setPlaying({ board: target.id, isPlaying: true }) : null;
      if (!tiles.boards.includes(target)) return;
      board.value = target;
      adventure.value = state ?? undefined;
      message.value = state?.events.join(' ') ?? '';
      trail.value = state ? [] : [ENTRANCE, { x: 1, y: 1 }];
      moves.value = 0;
    });
  }

  function stop(): void {
    if (board.value?.kind === 'dungeon')
      void api.tiles.setPlaying({ board: board.value.id, isPlaying: false });
    board.value = adventure.value = undefined;
    trail.value = [];
  }

  function move(arrow: Point): Promise<void> {
    return inTurn(async () => {
      if (!board.value || isOver.value) return;
      await (board.value.kind === 'maze' ? moveInMaze : moveInDungeon)(board.value, arrow);
    });
  }

  async function moveInMaze(maze: Board, arrow: Point): Promise<void> {
    const path = trail.value;
    const { x, y } = path[path.length - 1];
    const sides = await api.tiles.sidesOf({ board: maze.id, column: x >> 1, row: y >> 1 });
    const next = { x: x + 2 * arrow.x, y: Math.min(maze.height - 1, y + 2 * arrow.y) };
    if (trail.value !== path || !((sides ?? 0) & (1 << directionOf(arrow))) || next.y < 0) return;
    const before = path[path.length - 2];
    if (before.x === next.x && before.y === next.y) path.pop();
    else path.push(next);
    moves.value++;
    triggerRef(trail);
  }

  async function moveInDungeon(dungeon: Board, arrow: Point): Promise<void> {
    const state = await api.tiles.move({ board: dungeon.id, direction: directionOf(arrow) });
    if (!state || board.value !== dungeon || state.turns === adventure.value?.turns) return;
    adventure.value = state;
    if (state.events.length > 0) message.value = state.events.join(' ');
  }

  /** Another board of the same kind, walked from its start. */
  async function startNext(): Promise<void> {
    await tiles.generateAnother();
    await start();
  }

  watch(() => tiles.boards, stop, { flush: 'sync' });

  return { board, trail, moves, adventure, message, position, isOver, start, startNext, stop, move };
});
