import { basename } from 'pathe';
import type { PathRequest } from '../../../src-main/protocol/shell';
import { api } from '../../api/api';
import { isDesktop } from '../../api/connection';
import ChoiceDialog from './ChoiceDialog.vue';
import { openDialog } from './overlays';
import TextDialog from './TextDialog.vue';
import { pauseInTyping } from './typing';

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

  isLong?: boolean;
  action?: string;
}): Promise<string | undefined> {
  return openDialog<string>(TextDialog, question);
}

export function withEnding(path: string, { extensions = [] }: PathRequest): string {
  return extensions.length === 0 || /[^\\/]\.[^.\\/]+$/.test(path) ? path : `${path}.${extensions[0]}`;
}

/** The path to save to, with the first ending if it has none. Undefined if the user would rather not replace its file. */
export async function settleTarget(chosen: string, request: PathRequest): Promise<string | undefined> {
  const path = withEnding(chosen, request);
  const name = basename(path);
  const existing = await api.shell.describeTarget({ path });
  if (existing === 'folder') throw new Error(`${name} is a folder. Give a file's name.`);
  const question = {
    title: `Replace ${name}?`,
    message: 'There is already a file of that name.',
    action: 'Replace',
  };
  return !existing || (await confirm(question)) ? path : undefined;
}
