import { Graphics } from 'pixi.js';
import { computed, type Ref } from 'vue';
import { PAGE_BYTES } from '../../../src-main/debugger/frame';
import type { Frame } from '../../../src-main/protocol/debug';
import { wordIn } from '../../pane-kit/machine-state';
import { BitmapLayer, snapToPixels } from '../../pane-kit/pictures/bitmap-layer';
import { drawFocus, drawSpotlitWords, type AreasOf } from '../../pane-kit/pictures/marks';
import { useFocus } from '../../pane-kit/subjects/focus';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import { LabelLayer } from '../../ui/pixi/label-layer';
import { usePanZoom, type PanZoom, type Point } from '../../ui/pixi/pan-zoom';
import { Sketch } from '../../ui/pixi/sketch';
import { useStage, type Size } from '../../ui/pixi/stage';
import { themeValue } from '../../ui/pixi/theme';
import { useCloseUps } from './close-ups';
import { drawAddresses, drawBitValues } from './draw-labels';
import { isOverlayOn } from './overlays';
import { useMemoryViewStore, VIEW } from './store';

/** Draws memory and its overlays into `host`. */
export function useMemoryStage(
  host: Readonly<Ref<HTMLElement | null>>,
  onClick: (point: Point) => void,
): PanZoom {
  const machine = useMachineStore();
  const selection = useSelectionStore();
  const view = useMemoryViewStore();
  const focus = useFocus();

  const pixels = new BitmapLayer();
  const graphics = new Graphics();
  const labels = new LabelLayer();
  const stage = useStage(host, draw);
  stage.root.addChild(pixels, graphics, labels);
  const panZoom = usePanZoom(host, {
    viewport: stage.size,
    content: () => VIEW,
    maxScale: 32,
    margin: 4,
    snap: snapToPixels,
    leaveArrowKeys: () => true,
    onClick,
  });

  useCloseUps(panZoom, stage.size);

  /** The latest frame in which the words on show differed. They change far less often than the rest of it. */
  const frame = computed<Frame>((before) => {
    const { format, wordCount } = view.bitmap;
    const pages = [format.byteAddress, format.byteAddress + 4 * wordCount - 1].map((at) =>
      Math.floor(at / PAGE_BYTES),
    );
    return before && pages.every((page) => before.memory[page] === machine.frame.memory[page])
      ? before
      : machine.frame;
  });
  /** Loading and resetting change bits, but no instruction wrote them. */
  const isFresh = computed(() => machine.frame.lastStep === 0 && !view.layer?.hasToolInHand());

  function draw(size: Size): void {
    const { bitmap, layer } = view;
    const camera = panZoom.camera.value;
    const shown = frame.value;
    const wordAt = (byteAddress: number): number => wordIn(shown, byteAddress) ?? 0;
    const look = { glows: isOverlayOn('writes') && !isFresh.value, isDimmed: layer?.dimming() };
    if (pixels.show(bitmap, camera).update(wordAt, look)) stage.invalidate();

    graphics.clear();
    labels.clear();
    const sketch = new Sketch(graphics, labels, camera, size);
    sketch.area(VIEW, 0.5).stroke({ color: themeValue('--border'), width: 1 });
    if (isOverlayOn('addresses')) drawAddresses(sketch, bitmap, layer?.firstLine() ?? 0);
    layer?.draw(sketch, focus.value);
    if (isOverlayOn('numbers')) drawBitValues(sketch, bitmap, wordAt, look.isDimmed);
    const areasOf: AreasOf = (spot) => bitmap.areasOf(spot);
    drawSpotlitWords(sketch, areasOf, selection.spotlight.words);
    drawFocus(sketch, areasOf, focus.value);
  }

  return panZoom;
}
