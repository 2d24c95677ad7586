import { clamp, usePreferredReducedMotion, useRafFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { MOST_FILMED_TILES } from '../../../../src-main/protocol/tiles';
import { api } from '../../../api/api';
import { Reel } from './reel';
import { isLongAndThin, useTiles } from './tiles';

export type FilmSubject = 'generation' | 'solving';

export const MOST_SPEED = 1_000_000;
/** A film starts at the speed that makes it last this long. */
const SECONDS_A_FILM = 12;
/** The view follows the film of a long, thin maze, which must not outrun the eye. */
const FOLLOWED_TILES_A_SECOND = 25;
const LEAST_STARTING_SPEED = 8;

/** Watching the boards being generated or solved. Compared mazes play in step. */
export const usePlayback = defineStore('tiles-playback', () => {
  const tiles = useTiles();
  const motion = usePreferredReducedMotion();
  const subject = shallowRef<FilmSubject>();
  const reels = shallowRef<Reel[]>([]);
  const position = shallowRef(0);
  /** Steps a second. */
  const speed = shallowRef(1);
  const step = computed(() => Math.floor(position.value));
  const stepCount = computed(() => Math.max(0, ...reels.value.map((reel) => reel.stepCount)));

  const clock = useRafFn(
    ({ delta }) => {
      position.value = Math.min(stepCount.value, position.value + (speed.value * delta) / 1000);
      if (position.value === stepCount.value) clock.pause();
    },
    { immediate: false },
  );

  /** Why a film can't be shown, if it can't. */
  function obstacle(wanted: FilmSubject): string | undefined {
    const [board] = tiles.boards;
    if (board?.kind !== 'maze') return 'Generate a maze first.';
    if (board.width * board.height > MOST_FILMED_TILES)
      return 'Only mazes of up to 1001×1001 tiles can be watched.';
    const isFromMemory = tiles.recipes[0].kind === 'memory';
    return wanted === 'generation' && isFromMemory
      ? 'The Beta made this maze. Watch it in the Lab.'
      : undefined;
  }

  /** Counts closings, so that a film which arrives after one is dropped. */
  let closings = 0;

  async function open(wanted: FilmSubject): Promise<void> {
    const { boards } = tiles;
    const closingsBefore = closings;
    const requests = boards.map(({ id }) => api.tiles.film({ board: id, subject: wanted }));
    const films = (await tiles.perform('Recording', Promise.all(requests))).filter((film) => film !== null);
    if (closings !== closingsBefore || films.length < boards.length) return;
    subject.value = wanted;
    reels.value = films.map((film) => new Reel(film));
    const [{ width, height }] = boards;
    const seconds = Math.max(
      SECONDS_A_FILM,
      isLongAndThin(boards[0]) ? Math.max(width, height) / FOLLOWED_TILES_A_SECOND : 0,
    );
    speed.value = Math.max(LEAST_STARTING_SPEED, Number((stepCount.value / seconds).toPrecision(2)));
    seek(0);
    if (motion.value !== 'reduce') clock.resume();
  }

  function close(): void {
    closings++;
    clock.pause();
    subject.value = undefined;
    reels.value = [];
  }

  function seek(wanted: number): void {
    clock.pause();
    position.value = clamp(wanted, 0, stepCount.value);
  }

  function togglePlaying(): void {
    if (clock.isActive.value) return clock.pause();
    if (position.value === stepCount.value) position.value = 0;
    clock.resume();
  }

  function changeSpeed(factor: number): void {
    speed.value = clamp(Math.round(speed.value * factor), 1, MOST_SPEED);
  }

  watch(() => tiles.boards, close, { flush: 'sync' });

  const { isActive: isPlaying, pause } = clock;
  return {
    subject,
    reels,
    step,
    stepCount,
    speed,
    isPlaying,
    obstacle,
    open,
    close,
    seek,
    pause,
    togglePlaying,
    changeSpeed,
  };
});
