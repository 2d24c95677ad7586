import 'pixi.js/unsafe-eval';
import { useDevicePixelRatio, useResizeObserver } from '@vueuse/core';
import { CanvasRenderer, Container, Ticker } from 'pixi.js';
import { onScopeDispose, ReactiveEffect, shallowRef, watchEffect, type Ref } from 'vue';
import { useViewIsActive } from '../views';

// Pixi's housekeeping would otherwise wake the window at every display refresh.
Ticker.system.autoStart = false;
Ticker.system.stop();

export interface Size {
  width: number;
  height: number;
}

export interface PixiStage {
  root: Container;
  /** Of the host element, in CSS pixels. */
  size: Readonly<Ref<Size>>;
  /** Asks for a redraw at the next display refresh. Call it from `draw` to animate. */
  invalidate(): void;
}

/**
 * Fills `host`, which must be positioned, with a transparent Pixi canvas that needs no GPU.
 * `draw` updates the scene under `root`. It runs at most once per display refresh, and only
 * while the host is on show and after something reactive that it read has changed.
 */
export function useStage(host: Readonly<Ref<HTMLElement | null>>, draw: (size: Size) => void): PixiStage {
  const root = new Container();
  const size = shallowRef<Size>({ width: 0, height: 0 });
  const renderer = shallowRef<CanvasRenderer>();
  const { pixelRatio } = useDevicePixelRatio();
  const viewIsActive = useViewIsActive();
  let request: number | undefined;

  const painting = new ReactiveEffect(() => {
    const { width, height } = size.value;
    const target = renderer.value;
    if (!target || !viewIsActive.value || width === 0 || height === 0) return;
    if (target.width !== width || target.height !== height || target.resolution !== pixelRatio.value) {
      target.resize(width, height, pixelRatio.value);
    }
    draw(size.value);
    target.render(root);
  });
  painting.scheduler = invalidate;

  function invalidate(): void {
    request ??= requestAnimationFrame(() => {
      request = undefined;
      if (!isDisposed) painting.run();
    });
  }

  useResizeObserver(host, ([{ contentRect }]) => {
    size.value = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
  });
  watchEffect(() => renderer.value && host.value?.prepend(renderer.value.canvas));

  let isDisposed = false;
  const created = createRenderer();
  void created.then((ready) => {
    renderer.value = ready;
    invalidate();
  });
  onScopeDispose(() => {
    isDisposed = true;
    root.destroy({ children: true });
    void created.then((ready) => ready.destroy({ removeView: true }));
  });

  return { root, size, invalidate };
}

async function createRenderer(): Promise<CanvasRenderer> {
  const renderer = new CanvasRenderer();
  // The skipped extensions are Pixi's own events and accessibility; the host element does both.
  await renderer.init({
    width: 1,
    height: 1,
    backgroundAlpha: 0,
    autoDensity: true,
    skipExtensionImports: true,
  });
  Object.assign(renderer.canvas.style, { position: 'absolute', left: '0', top: '0' });
  return renderer;
}
