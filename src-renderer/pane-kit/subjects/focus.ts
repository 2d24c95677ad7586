import { createSharedComposable } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';
import {
  cellOfPixel,
  cellOfVisitedBit,
  isCell,
  isMazeOrBitmap,
  pixelOfBit,
} from '../../../src-main/maze/layout';
import type { Frame, ProgramInfo, Subject } from '../../../src-main/protocol/debug';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { addressIn, wordIn } from '../machine-state';

/** A subject, with all that it stands for in the other panes. */
export interface Focus {
  register?: number;
  /** The word, and one bit of it. */
  byteAddress?: number;
  bit?: number;
  /** The word whose address the register or word holds. */
  pointee?: number;
  cell?: number;
}

/** Whether an argument's name says that it holds a cell. */
export function namesACell(name: string): boolean {
  return /(^|_)cell$/.test(name);
}

function isCellArgument({ stack }: Frame, byteAddress: number): boolean {
  return stack.frames.some(({ entrySp, argumentNames }) =>
    namesACell(argumentNames[(entrySp - byteAddress) / 4 - 1] ?? ''),
  );
}

export function focusOf(subject: Subject, frame: Frame, program: ProgramInfo | null): Focus {
  if (subject.kind === 'element') return { cell: subject.index };
  if (subject.kind === 'register') {
    return {
      register: subject.register,
      pointee: addressIn(frame.registers[subject.register], program, frame),
    };
  }
  const { maze } = useMachineStore();
  const { byteAddress, bit } = subject;
  if (bit !== undefined) {
    if (!maze) return { byteAddress, bit };
    const { mazeAddress, visitedAddress } = maze;
    const cell =
      cellOfPixel(pixelOfBit({ byteAddress, bit }), mazeAddress) ??
      cellOfVisitedBit({ byteAddress, bit }, visitedAddress);
    return { byteAddress, bit, cell };
  }
  const value = wordIn(frame, byteAddress);
  if (value === undefined || (maze && isMazeOrBitmap(byteAddress, maze))) return { byteAddress };
  if (isCell(value) && isCellArgument(frame, byteAddress)) return { byteAddress, cell: value };
  return { byteAddress, pointee: addressIn(value, program, frame) };
}

const NOTHING: Focus = {};

/** What every pane marks. */
export const useFocus = createSharedComposable((): ComputedRef<Focus> => {
  const machine = useMachineStore();
  const selection = useSelectionStore();
  return computed(() =>
    selection.subject ? focusOf(selection.subject, machine.readableFrame, machine.program) : NOTHING,
  );
});

/** The classes of `panes.css` for a row that shows the word at `byteAddress`. */
export function wordMarks(
  byteAddress: number,
  focus: Focus,
  spotlitWords: number[] = [],
): Record<string, boolean> {
  return {
    'is-subject': byteAddress === focus.byteAddress,
    'is-linked': byteAddress === focus.pointee,
    'is-spotlit': spotlitWords.includes(byteAddress),
  };
}
