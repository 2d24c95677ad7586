import { promiseTimeout } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, onScopeDispose, shallowReactive, shallowRef, watch } from 'vue';
import { EMPTY_FRAME } from '../../src-main/debugger/frame';
import { Part } from '../../src-main/debugger/segments';
import type { Frame, FrameUpdate, ProgramInfo } from '../../src-main/protocol/debug';
import { api } from '../api/api';
import { notifyError } from '../ui/notices';

/** Figures that change faster than this can't be read anyway. */
const READABLE_INTERVAL_MS = 100;
const RETRY_MS = 1000;

export const isInMotion = ({ status }: Frame): boolean => ['running', 'waiting', 'seeking'].includes(status);

function withPagesOf(seen: Frame, update: FrameUpdate): Frame {
  return { ...update, memory: update.memory.map((page, index) => page ?? seen.memory[index]) };
}

/** The machine as main last described it. To move it, call `api.debug`. */
export const useMachineStore = defineStore('machine', () => {
  /** Replaced whole, up to once per display refresh. */
  const frame = shallowRef(EMPTY_FRAME);
  /** For panes made of text: the same as `frame`, but replaced only ten times a second during a run or a drag. */
  const readableFrame = shallowRef(EMPTY_FRAME);
  /** Whether the user is dragging through time. */
  const isScrubbing = shallowRef(false);
  const program = shallowRef<ProgramInfo | null>(null);

  const programId = computed(() => frame.value.programId);
  const status = computed(() => frame.value.status);
  const isLoaded = computed(() => status.value !== 'empty');
  const isMoving = computed(() => isInMotion(frame.value));
  const hasEnded = computed(() => status.value === 'halted' || status.value === 'faulted');
  const hasPast = computed(() => frame.value.step > frame.value.firstStep);

  /** Whether the program has segments, or has been in user mode so far. */
  const isKernel = computed(() => {
    const { segment, pc, depths } = readableFrame.value;
    return (
      segment !== null ||
      (isLoaded.value && pc >>> 31 === 0) ||
      depths.parts.some((part) => part !== Part.Supervisor)
    );
  });

  let readableTimer: number | undefined;
  let readableAt = -Infinity;

  function publishReadable(): void {
    clearTimeout(readableTimer);
    readableTimer = undefined;
    readableAt = performance.now();
    readableFrame.value = frame.value;
  }
  watch(isScrubbing, (isOn) => isOn || publishReadable());

  /** The machine as it is now, which `frame` may lag behind. */
  async function freshFrame(): Promise<Frame> {
    return withPagesOf(EMPTY_FRAME, await api.debug.frame({ seenRevision: EMPTY_FRAME.revision }));
  }

  async function pullFrame(): Promise<void> {
    const next = await api.debug.frame({ seenRevision: frame.value.revision });
    if (next.programId !== programId.value) program.value = await api.debug.program();
    frame.value = withPagesOf(frame.value, next);
    const changesFast = next.status === 'running' || isScrubbing.value;
    const wait = changesFast ? readableAt + READABLE_INTERVAL_MS - performance.now() : 0;
    if (wait > 0) readableTimer ??= window.setTimeout(publishReadable, wait);
    else publishReadable();
  }

  /** One request is in flight at a time, and main holds it until something changes. */
  async function pullFrames(): Promise<never> {
    for (;;) {
      try {
        await Promise.all([pullFrame(), new Promise(requestAnimationFrame)]);
      } catch (error) {
        notifyError(error);
        await promiseTimeout(RETRY_MS);
      }
    }
  }
  void pullFrames();

  const followers = shallowReactive(new Set<() => string[]>());
  const followed = computed(() => JSON.stringify([...new Set([...followers].flatMap((texts) => texts()))]));
  watch(followed, (texts) => api.debug.followExpressions(JSON.parse(texts)), { immediate: true });

  /** Until the calling component ends, frames hold the `values` of these expressions, and their `accesses`. */
  function useExpressions(texts: () => string[]): void {
    followers.add(texts);
    onScopeDispose(() => followers.delete(texts));
  }

  return {
    frame,
    readableFrame,
    isScrubbing,
    program,
    programId,
    status,
    isLoaded,
    isMoving,
    hasEnded,
    hasPast,
    isKernel,
    freshFrame,
    useExpressions,
  };
});
