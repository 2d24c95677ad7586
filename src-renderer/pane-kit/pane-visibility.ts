import { inject, ref, type InjectionKey, type Ref } from 'vue';

export const PANE_VISIBLE: InjectionKey<Ref<boolean>> = Symbol('pane visible');

/** Whether the enclosing pane is on screen. A hidden pane should ask main for nothing. */
export function usePaneVisible(): Readonly<Ref<boolean>> {
  return inject(PANE_VISIBLE, ref(true));
}
