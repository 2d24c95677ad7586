import { defineAsyncComponent, shallowReactive } from 'vue';
import type { Component } from 'vue';
import type { PathRequest } from '../../../src-main/protocol/shell';
import { api } from '../../api/api';
import { isDesktop } from '../../api/connection';
import ChoiceDialog from './ChoiceDialog.vue';
import TextDialog from './TextDialog.vue';
import { pauseInTyping } from './typing';

export { default as ModalDialog } from './ModalDialog.vue';

const FilePicker = defineAsyncComponent(() => import('./FilePicker.vue'));

/** What the frame shows above the views. */
export const overlays = shallowReactive(new Map<symbol, { component: Component; props: object }>());

export function isDialogOpen(): boolean {
  return document.querySelector('dialog:modal') !== null;
}

/** Shows a component above the views until it emits `close`, and answers with what it emitted. */
export function openDialog<Result = void>(
  component: Component,
  props: object = {},
): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const key = Symbol();
    const onClose = (result?: Result): void => {
      overlays.delete(key);
      resolve(result);
    };
    overlays.set(key, { component, props: { ...props, onClose } });
  });
}

/** Answers with the index of the choice. The first is the default, and Escape takes the last. */
export async function ask(question: { title: string; message: string; choices: string[] }): Promise<number> {
  await pauseInTyping();
  if (isDesktop) return api.shell.ask(question);
  return (await openDialog<number>(ChoiceDialog, question)) ?? question.choices.length - 1;
}

export async function confirm(question: {
  title: string;
  message: string;
  action?: string;
}): Promise<boolean> {
  const { title, message, action = 'OK' } = question;
  return (await ask({ title, message, choices: [action, 'Cancel'] })) === 0;
}

export function askText(question: {
  title: string;
  label: string;
  value?: string;
  action?: string;
}): Promise<string | undefined> {
  return openDialog<string>(TextDialog, question);
}

/** Asks for a file to open, a folder, or a file to write. Undefined means that the user cancelled. */
export async function choosePath(request: PathRequest): Promise<string | undefined> {
  await pauseInTyping();
  if (isDesktop) return (await api.shell.choosePath(request)) ?? undefined;
  return openDialog<string>(FilePicker, { request });
}
