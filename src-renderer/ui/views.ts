import { computed, hasInjectionContext, inject, shallowRef } from 'vue';
import type { Component, ComputedRef, InjectionKey } from 'vue';

/** The default export of a folder's `view.ts`. The folder's name is the view's id. */
export interface View {
  title: string;
  order: number;
  component: () => Promise<{ default: Component }>;
}

export const activeView = shallowRef('lab');
export const ENCLOSING_VIEW: InjectionKey<string> = Symbol('view');

/** A view stays mounted once it has been shown. */
export function showView(id: string): void {
  activeView.value = id;
}

/** Whether the view around the calling component is the one showing. Outside any view, always true. */
export function useViewIsActive(): ComputedRef<boolean> {
  const id = hasInjectionContext() ? inject(ENCLOSING_VIEW, undefined) : undefined;
  return computed(() => id === undefined || id === activeView.value);
}
