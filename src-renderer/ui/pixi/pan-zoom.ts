import { clamp, useEventListener } from '@vueuse/core';
import { computed, shallowRef, toValue, type MaybeRefOrGetter, type Ref } from 'vue';
import { isPlainKey, matchesKeys } from '../keys';
import type { Size } from './stage';

export interface Point {
  x: number;
  y: number;
}

/** Content at `point` appears at `point * scale + (x, y)`, in the host's CSS pixels. */
export interface Camera extends Point {
  scale: number;
}

interface PanZoomOptions {
  viewport: Readonly<Ref<Size>>;
  /** In the content's own units. */
  content: () => Size;
  maxScale: MaybeRefOrGetter<number>;
  /** Free pixels around the fitted content. */
  margin?: number;
  /** Rounds a scale down to one at which the content looks its best. */
  snap?: (scale: number) => number;
  /** Set when the plain arrow keys have another job; Shift with an arrow always pans. */
  leaveArrowKeys?: () => boolean;
  /** A press and release without a drag between, in content units. */
  onClick?: (point: Point, event: PointerEvent) => void;
}

export interface PanZoom {
  camera: Readonly<Ref<Camera>>;
  /** Until the user zooms in, the content follows the size of the host. */
  isFitted: Readonly<Ref<boolean>>;
  toContent(event: MouseEvent): Point;
  fit(): void;
  zoomBy(factor: number): void;
  /** Centres on a point at the given scale. */
  lookAt(point: Point, scale: number): void;
  /** Pans only if the point is out of sight. */
  keepInSight(point: Point): void;
}

export const ZOOM_STEP = 1.5;
const DRAG_THRESHOLD = 4;
const KEY_PAN_PIXELS = 48;
const WHEEL_PIXELS_PER_DOUBLING = 250;

export const ARROW_KEYS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Dragging and the arrow keys pan; the wheel, `+` and `-` zoom; `0` fits. The host needs a tabindex. */
export function usePanZoom(host: Readonly<Ref<HTMLElement | null>>, options: PanZoomOptions): PanZoom {
  const { viewport, content, maxScale, margin = 8, snap = (scale) => scale } = options;
  /** The content point in the middle of the host, and the scale before snapping; null while fitted. */
  const view = shallowRef<Camera | null>(null);

  const fitScale = computed(() => {
    const across = Math.max(1, viewport.value.width - 2 * margin) / content().width;
    const down = Math.max(1, viewport.value.height - 2 * margin) / content().height;
    return Math.min(across, down, toValue(maxScale));
  });

  function scaleFor(wanted: number): number {
    return snap(clamp(wanted, fitScale.value, toValue(maxScale)));
  }

  /** Centres content that fits, and otherwise keeps its edges from leaving a gap. */
  function offset(available: number, length: number, centre: number): number {
    if (length <= available - 2 * margin) return Math.round((available - length) / 2);
    return Math.round(clamp(available / 2 - centre, available - margin - length, margin));
  }

  const camera = computed<Camera>(() => {
    const wanted = view.value ?? { x: 0, y: 0, scale: 0 };
    const scale = scaleFor(wanted.scale);
    return {
      x: offset(viewport.value.width, content().width * scale, wanted.x * scale),
      y: offset(viewport.value.height, content().height * scale, wanted.y * scale),
      scale,
    };
  });

  const middle = (): Point => ({ x: viewport.value.width / 2, y: viewport.value.height / 2 });

  function inHost(event: MouseEvent): Point {
    const { left = 0, top = 0 } = host.value?.getBoundingClientRect() ?? {};
    return { x: event.clientX - left, y: event.clientY - top };
  }

  function contentAt(point: Point): Point {
    const { x, y, scale } = camera.value;
    return { x: (point.x - x) / scale, y: (point.y - y) / scale };
  }

  function lookAt({ x, y }: Point, scale: number): void {
    view.value = scale > fitScale.value ? { x, y, scale: Math.min(scale, toValue(maxScale)) } : null;
  }

  function zoomBy(factor: number, anchor = middle()): void {
    const fixed = contentAt(anchor);
    const wanted = (view.value?.scale ?? fitScale.value) * factor;
    const scale = scaleFor(wanted);
    const { x, y } = middle();
    lookAt({ x: fixed.x + (x - anchor.x) / scale, y: fixed.y + (y - anchor.y) / scale }, wanted);
  }

  function panBy(right: number, down: number): void {
    const { x, y } = middle();
    if (view.value) lookAt(contentAt({ x: x + right, y: y + down }), view.value.scale);
  }

  function keepInSight(point: Point): void {
    const first = contentAt({ x: margin, y: margin });
    const last = contentAt({ x: viewport.value.width - margin, y: viewport.value.height - margin });
    const isInSight = point.x >= first.x && point.x <= last.x && point.y >= first.y && point.y <= last.y;
    if (view.value && !isInSight) lookAt(point, view.value.scale);
  }

  function fit(): void {
    view.value = null;
  }

  let press: (Point & { isDrag: boolean }) | undefined;

  useEventListener(host, 'pointerdown', (event) => {
    if (event.button !== 0) return;
    press = { x: event.clientX, y: event.clientY, isDrag: false };
    host.value?.setPointerCapture(event.pointerId);
  });
  useEventListener(host, 'pointermove', ({ clientX: x, clientY: y }) => {
    if (!press || (!press.isDrag && Math.hypot(x - press.x, y - press.y) < DRAG_THRESHOLD)) return;
    panBy(press.x - x, press.y - y);
    press = { x, y, isDrag: true };
  });
  useEventListener(host, 'pointerup', (event) => {
    if (press && !press.isDrag) options.onClick?.(contentAt(inHost(event)), event);
    press = undefined;
  });
  useEventListener(host, 'pointercancel', () => (press = undefined));
  useEventListener(
    host,
    'wheel',
    (event) => {
      event.preventDefault();
      zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING), inHost(event));
    },
    { passive: false },
  );
  useEventListener(host, 'keydown', (event) => {
    if (!isPlainKey(event)) return;
    const arrow = ARROW_KEYS[event.key];
    if (arrow && (event.shiftKey || !options.leaveArrowKeys?.())) {
      panBy(arrow.x * KEY_PAN_PIXELS, arrow.y * KEY_PAN_PIXELS);
    } else if (event.key === '+' || event.key === '=') zoomBy(ZOOM_STEP);
    else if (event.key === '-') zoomBy(1 / ZOOM_STEP);
    else if (matchesKeys(event, '0')) fit();
    else return;
    event.preventDefault();
  });

  return {
    camera,
    isFitted: computed(() => view.value === null),
    toContent: (event) => contentAt(inHost(event)),
    fit,
    zoomBy,
    lookAt,
    keepInSight,
  };
}
