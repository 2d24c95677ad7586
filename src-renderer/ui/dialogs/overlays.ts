import { shallowReactive } from 'vue';
import type { Component } from 'vue';

/** What the frame shows above the views. */
export const overlays = shallowReactive(new Map<symbol, { component: Component; props: object }>());

export function isDialogOpen(): boolean {
  return document.querySelector('dialog:modal') !== null;
}

/** Shows a component above the views until it emits `close`, and answers with what it emitted. `signal` cancels it. */
export function openDialog<Result = void>(
  component: Component,
  props: object = {},
  signal?: AbortSignal,
): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const key = Symbol();
    const onClose = (result?: Result): void => {
      overlays.delete(key);
      resolve(result);
    };
    signal?.addEventListener('abort', () => onClose());
    overlays.set(key, { component, props: { ...props, onClose } });
  });
}
