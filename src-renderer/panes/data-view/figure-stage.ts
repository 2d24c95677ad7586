import { usePreferredReducedMotion } from '@vueuse/core';
import { Graphics } from 'pixi.js';
import { computed, type ComputedRef, type Ref } from 'vue';
import type { DataViewDeclaration } from '../../../src-main/data-views/declaration';
import { wordIn } from '../../pane-kit/machine-state';
import { BitmapLayer, snapToPixels } from '../../pane-kit/pictures/bitmap-layer';
import { drawFocus, drawSpotlitWords } from '../../pane-kit/pictures/marks';
import { useFocus, type Focus } from '../../pane-kit/subjects/focus';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { LabelLayer } from '../../ui/pixi/label-layer';
import { usePanZoom, type PanZoom, type Point } from '../../ui/pixi/pan-zoom';
import { Sketch } from '../../ui/pixi/sketch';
import { useStage, type Size } from '../../ui/pixi/stage';
import { Easing } from './figures/easing';
import type { DataFigure } from './figures/figure';
import { MARGIN, useLiveFigure } from './live-figure';

interface FigureStage {
  figure: ComputedRef<DataFigure | undefined>;
  /** Why there is no figure. */
  reason: ComputedRef<string | undefined>;
  panZoom: PanZoom;
}

/** Draws a view into `host`, with the marks that all panes share. */
export function useFigureStage(
  host: Readonly<Ref<HTMLElement | null>>,
  view: () => DataViewDeclaration | undefined,
  onClick: (point: Point) => void,
): FigureStage {
  const machine = useMachineStore();
  const selection = useSelectionStore();
  const focus = useFocus();
  const motion = usePreferredReducedMotion();

  const pixels = new BitmapLayer();
  const graphics = new Graphics();
  const labels = new LabelLayer();
  const easing = new Easing();
  const stage = useStage(host, draw);
  stage.root.addChild(pixels, graphics, labels);

  const live = useLiveFigure(view, stage.size);
  const figure = computed(() => (typeof live.value === 'object' ? live.value : undefined));
  const panZoom = usePanZoom(host, {
    viewport: stage.size,
    content: () => figure.value?.size ?? { width: 1, height: 1 },
    maxScale: () => figure.value?.maxScale ?? 1,
    margin: MARGIN,
    snap: (scale) => (figure.value?.bitmap ? snapToPixels(scale) : scale),
    leaveArrowKeys: () => true,
    onClick,
  });

  /** Any value that lies within a structure is taken for a pointer into it, however far from the program that is. */
  function withPointee({ register, byteAddress, bit }: Focus): Focus {
    const { frame } = machine;
    const value = register === undefined ? wordIn(frame, byteAddress ?? -1) : frame.registers[register];
    const isPointer =
      value && value % 4 === 0 && (register !== undefined || ['list', 'heap'].includes(view()?.kind ?? ''));
    return {
      byteAddress,
      bit: figure.value?.bitmap ? bit : undefined,
      pointee: isPointer ? value : focus.value.pointee,
    };
  }

  let drawnAt: Size | undefined;

  function draw(size: Size): void {
    graphics.clear();
    labels.clear();
    const shown = figure.value;
    pixels.visible = shown?.bitmap !== undefined;
    if (!shown) return;
    const { frame } = machine;
    const camera = panZoom.camera.value;
    const wordAt = (byteAddress: number): number => wordIn(frame, byteAddress) ?? 0;
    const isGlowing =
      shown.bitmap && pixels.show(shown.bitmap, camera).update(wordAt, { glows: frame.lastStep > 0 });

    const sketch = new Sketch(graphics, labels, camera, size);
    easing.begin(motion.value !== 'reduce' && size === drawnAt);
    drawnAt = size;
    shown.draw(sketch, easing);
    drawSpotlitWords(sketch, shown.areasOf, selection.spotlight.words);
    drawFocus(sketch, shown.areasOf, withPointee(focus.value));
    if (isGlowing || easing.isMoving) stage.invalidate();
  }

  return {
    figure,
    reason: computed(() => (typeof live.value === 'string' ? live.value : undefined)),
    panZoom,
  };
}
