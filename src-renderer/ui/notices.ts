import { shallowRef } from 'vue';
import type { Notice } from '../../src-main/protocol/shell';

export interface ShownNotice extends Notice {
  action?: { title: string; run(): unknown };
}

const INFO_MILLISECONDS = 6000;
const MOST_NOTICES = 4;

export const notices = shallowRef<ShownNotice[]>([]);

/** Tells the user something without interrupting. Information fades; warnings and errors stay until dismissed. */
export function notify(message: string, kind: Notice['kind'] = 'info', action?: ShownNotice['action']): void {
  const notice = { message, kind, action };
  withdraw(message);
  notices.value = [...notices.value, notice].slice(-MOST_NOTICES);
  if (kind === 'info') setTimeout(() => dismiss(notice), INFO_MILLISECONDS);
}

export function dismiss(notice: ShownNotice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function dismissErrors(): void {
  notices.value = notices.value.filter(({ kind }) => kind !== 'error');
}

export function withdraw(message: string): void {
  notices.value = notices.value.filter((other) => other.message !== message);
}

export function notifyError(error: unknown): void {
  notify(error instanceof Error ? error.message : String(error), 'error');
}
