import { shallowRef, watch, type Ref } from 'vue';
import type { PanZoom, Point } from '../../../ui/pixi/pan-zoom';
import type { Size } from '../../../ui/pixi/stage';

/** The pan and zoom of the board that the user touched last, which the menus act on and the other board follows. */
export const leadingView = shallowRef<PanZoom>();
const sight = shallowRef<{ centre: Point; scale: number } | null>(null);

/** Keeps compared boards on the same spot. */
export function useSharedCamera(view: PanZoom, viewport: Readonly<Ref<Size>>): void {
  watch(view.camera, ({ x, y, scale }) => {
    if (leadingView.value !== view) return;
    const centre = { x: (viewport.value.width / 2 - x) / scale, y: (viewport.value.height / 2 - y) / scale };
    sight.value = view.isFitted.value ? null : { centre, scale };
  });
  watch(sight, (wanted) => {
    if (leadingView.value === view) return;
    if (wanted) view.lookAt(wanted.centre, wanted.scale);
    else view.fit();
  });
}
