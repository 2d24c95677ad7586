import { createSharedComposable } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';
import type { Frame, ProgramInfo, Subject } from '../../../src-main/protocol/debug';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { extension } from '../extension';
import { addressIn, wordIn } from '../machine-state';

/** A subject, with all that it stands for in the other panes. */
export interface Focus {
  register?: number;
  /** The word, and one bit of it. */
  byteAddress?: number;
  bit?: number;
  /** The word whose address the register or word holds. */
  pointee?: number;
  /** The index of one of the extension's elements. */
  element?: number;
}

/** Whether an argument's name says that it holds one of the extension's elements. */
export function namesAnElement(argumentName: string): boolean {
  return extension.value?.elements.isHeldBy(argumentName) ?? false;
}

function isElementArgument({ stack }: Frame, byteAddress: number): boolean {
  return stack.frames.some(({ entrySp, argumentNames }) =>
    namesAnElement(argumentNames[(entrySp - byteAddress) / 4 - 1] ?? ''),
  );
}

export function focusOf(subject: Subject, frame: Frame, program: ProgramInfo | null): Focus {
  if (subject.kind === 'element') return { element: subject.index };
  if (subject.kind === 'register') {
    return {
      register: subject.register,
      pointee: addressIn(subject, frame.registers[subject.register], program, frame),
    };
  }
  const { byteAddress, bit } = subject;
  const { elements, isPattern } = extension.value ?? {};
  if (bit !== undefined) return { byteAddress, bit, element: elements?.ofBit({ byteAddress, bit }) };
  const value = wordIn(frame, byteAddress);
  if (value === undefined || isPattern?.(byteAddress)) return { byteAddress };
  if (value < (elements?.count ?? 0) && isElementArgument(frame, byteAddress))
    return { byteAddress, element: value };
  return { byteAddress, pointee: addressIn(subject, value, program, frame) };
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
