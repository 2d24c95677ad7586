import { EditorView } from '@codemirror/view';
import { useEventListener } from '@vueuse/core';
import { computed, nextTick, watch } from 'vue';
import type { Frame, Place } from '../../../../src-main/protocol/debug';
import { usePaneVisible } from '../../../pane-kit/pane-visibility';
import { useProblemsStore } from '../../../stores/problems';
import { useBreakpointsStore } from '../../../stores/breakpoints';
import { useMachineStore, isInMotion } from '../../../stores/machine';
import { useProjectStore } from '../../../stores/project';
import { useDocumentsStore } from '../documents';
import { lineAt } from '../places';
import { showBreakpoints } from './breakpoint-gutter';
import { showExecution } from './current-line';

/** Up to this many instructions a second, the eye can follow each one, also from file to file. */
const WATCHABLE_SPEED = 30;
/** How often a faster run may scroll. */
const SCROLL_INTERVAL_MS = 1500;
/** How long after a key, a click or the wheel the user still counts as busy in the editor. */
const BUSY_MS = 1500;
/** Lines that stay in sight below the current one, where a stop is explained too. */
const LINES_AHEAD = 3;

/** Keeps the marks of the machine and of the breakpoints up to date, and the current line in sight. */
export function useMachineInEditor(): void {
  const machine = useMachineStore();
  const project = useProjectStore();
  const breakpoints = useBreakpointsStore();
  const documents = useDocumentsStore();
  const { view } = documents;
  const isVisible = usePaneVisible();
  const problems = useProblemsStore();

  const breakpointsShown = computed(() => breakpoints.inFile(documents.shown.name));
  watch(
    () => [documents.shown, breakpointsShown.value.map((breakpoint) => breakpoints.statusOf(breakpoint))],
    () => showBreakpoints(view, breakpointsShown.value),
    { immediate: true },
  );

  // With errors, the machine still holds an earlier text's program, whose lines no longer match.
  const execution = computed(() => {
    const { place, stop } = machine.readableFrame;
    return problems.hasErrors || !isVisible.value ? { place: null, stop: null } : { place, stop };
  });
  const executionKey = computed(() => JSON.stringify(execution.value));
  watch([executionKey, () => documents.shown], () => showExecution(view, execution.value), {
    immediate: true,
  });

  /** When the user last worked in the editor during the present run. */
  let usedAt = -Infinity;
  let scrolledAt = -Infinity;
  function noteUse(event: Event): void {
    const isDebuggerKey = event instanceof KeyboardEvent && /^(F\d+|Shift|Control|Alt|Meta)$/.test(event.key);
    if (machine.isMoving && !isDebuggerKey) usedAt = performance.now();
  }
  useEventListener(view.scrollDOM, ['keydown', 'wheel', 'pointerdown'], noteUse, {
    passive: true,
    capture: true,
  });

  function follow(frame: Frame, previous: Frame): void {
    const now = performance.now();
    const isRunning = isInMotion(frame);
    const isUserBusy = isRunning ? usedAt > -Infinity : now - usedAt < BUSY_MS;
    if (!isRunning) usedAt = -Infinity;
    const place = (frame.stop?.kind === 'check' ? frame.stop.place : null) ?? frame.place;
    if (!place || isUserBusy || problems.hasErrors || !hasMoved(frame, previous)) return;

    const isTooFastToWatch = frame.status === 'running' && (frame.speed ?? Infinity) > WATCHABLE_SPEED;
    // A run starts and ends in the main file, which is no reason to leave the file that the student works on.
    const mayChangeFile =
      !isTooFastToWatch && frame.status !== 'halted' && (frame.step > 0 || frame.stop !== null);
    if (place.file !== project.activeFile && !mayChangeFile) return;
    if (isTooFastToWatch && now - scrolledAt < SCROLL_INTERVAL_MS) return;
    scrolledAt = now;
    void bringIntoSight(place);
  }
  watch(() => machine.readableFrame, follow);

  async function bringIntoSight({ file, line }: Place): Promise<void> {
    if (!project.file(file)) return;
    await project.show(file);
    await nextTick();
    const { from } = lineAt(view.state.doc, line);
    // Read the layout when the editor does, so that following forces none of its own.
    view.requestMeasure({
      read({ scrollDOM, defaultLineHeight }) {
        const { top, bottom } = view.lineBlockAt(Math.min(from, view.state.doc.length));
        return (
          top >= scrollDOM.scrollTop &&
          bottom + LINES_AHEAD * defaultLineHeight <= scrollDOM.scrollTop + scrollDOM.clientHeight
        );
      },
      write(isInSight) {
        if (isInSight) return;
        queueMicrotask(() => {
          const position = Math.min(from, view.state.doc.length);
          view.dispatch({ effects: EditorView.scrollIntoView(position, { y: 'center' }) });
        });
      },
    });
  }
}

/** An edit loads a new program or source map, which is no move of the machine. */
function hasMoved(frame: Frame, previous: Frame): boolean {
  if (frame.programId !== previous.programId) return frame.step > 0 && frame.step !== previous.step;
  return frame.step !== previous.step || (frame.status !== previous.status && frame.stop !== null);
}
