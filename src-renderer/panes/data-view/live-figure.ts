import { clamp } from '@vueuse/core';
import { computed, type ComputedRef, type Ref } from 'vue';
import { REGISTER_COUNT, registerName } from '../../../src-main/beta/architecture';
import { expressionsOf, type DataViewDeclaration } from '../../../src-main/data-views/declaration';
import { wordIn, globalNameOf } from '../../pane-kit/machine-state';
import { usePaneVisible } from '../../pane-kit/pane-visibility';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { useVerdictStore } from '../../stores/verdict';
import type { Size } from '../../ui/pixi/stage';
import { remPixels } from '../../ui/pixi/theme';
import type { FigureOrReason } from './figures/figure';
import { figureOf } from './figures/figure-of';

/** Free pixels around a figure. */
export const MARGIN = 8;

/** A view's figure at the present step. Undefined until main has evaluated its expressions. */
export function useLiveFigure(
  view: () => DataViewDeclaration | undefined,
  paneSize: Readonly<Ref<Size>>,
): ComputedRef<FigureOrReason | undefined> {
  const machine = useMachineStore();
  const selection = useSelectionStore();
  const verdict = useVerdictStore();
  const isVisible = usePaneVisible();
  const expressions = computed(() => {
    const shown = isVisible.value && view();
    return shown ? expressionsOf(shown) : [];
  });
  machine.useExpressions(() => expressions.value);

  const registerNames = computed(() =>
    Array.from(
      { length: REGISTER_COUNT },
      (_, register) => globalNameOf(machine.program, register) ?? registerName(register),
    ),
  );
  const expected = computed(
    () =>
      new Map(
        verdict.replayed?.wrongWords?.map(({ byteAddress, expected }) => [byteAddress, expected >>> 0]),
      ),
  );

  return computed(() => {
    const declaration = view();
    const [width, height] = [paneSize.value.width - 2 * MARGIN, paneSize.value.height - 2 * MARGIN];
    if (!declaration || !isVisible.value || width <= 0 || height <= 0 || !machine.isLoaded) return undefined;
    const { frame } = machine;
    for (const expression of expressions.value) {
      const value = frame.values[expression];
      if (typeof value !== 'number') return value?.problem;
    }
    return figureOf(declaration, {
      frame,
      wordAt: (byteAddress) => wordIn(frame, byteAddress) ?? 0,
      valueOf: (expression) => Number(frame.values[expression]) >>> 0,
      registerNames: registerNames.value,
      expected: expected.value,
      focusedAddress:
        selection.selected?.kind === 'word' ? selection.selected.byteAddress : selection.spotlight.words?.[0],
      room: { width, height },
      fontSize: clamp(Math.min(width / 56, height / 20), 0.72 * remPixels(), 1.25 * remPixels()),
    });
  });
}
