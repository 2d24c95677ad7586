// What can be done with a register, a word, a bit or an element, whichever pane shows it.
import { shallowRef } from 'vue';
import { R31, registerName, hex } from '../../../src-main/beta/architecture';
import type { Subject } from '../../../src-main/protocol/debug';
import { api } from '../../api/api';
import { openProjectDialog } from '../../stores/project-dialog';
import { useCommands, type Command } from '../../ui/commands';
import { notify } from '../../ui/notices';
import { useBreakpointsStore } from '../../stores/breakpoints';
import { useLayoutStore } from '../../stores/layout';
import { useMachineStore } from '../../stores/machine';
import { useSelectionStore } from '../../stores/selection';
import ExpressionDialog from '../ExpressionDialog.vue';
import { hexAddress } from '../number-format';
import { focusOf } from './focus';

export function nameOf(subject: Subject): string {
  if (subject.kind === 'register') return registerName(subject.register);
  if (subject.kind === 'element') return `${subject.name} ${subject.index}`;
  const word = `word at ${hexAddress(subject.byteAddress)}`;
  return subject.bit === undefined ? word : `bit ${subject.bit} of the ${word}`;
}

/** A bit is watched and edited as a part of its word. */
export function wholeOf(subject: Subject): Subject {
  return subject.kind === 'word' ? { kind: 'word', byteAddress: subject.byteAddress } : subject;
}

/** A word's own address, or the one that a register seems to hold. */
export function addressOf(subject: Subject | null): number | undefined {
  const { readableFrame, program } = useMachineStore();
  const { byteAddress, pointee } = subject ? focusOf(subject, readableFrame, program) : {};
  return byteAddress ?? pointee;
}

export function isEditable(subject: Subject): boolean {
  return subject.kind === 'word' || (subject.kind === 'register' && subject.register !== R31);
}

async function wordAt(byteAddress: number): Promise<number> {
  const [{ value }] = await api.debug.memoryRows({ byteAddress, count: 1 });
  return value;
}

async function edit(subject: Subject): Promise<void> {
  if (subject.kind === 'element' || !isEditable(subject)) return;
  await api.debug.pause();
  const before =
    subject.kind === 'word'
      ? await wordAt(subject.byteAddress)
      : await api.debug.evaluate({ expression: `R${subject.register}` });
  const expression = await openProjectDialog<string>(ExpressionDialog, {
    title: `Change ${nameOf(wholeOf(subject))}`,
    label: 'New value: a number, or an expression such as SP + 4',
    value: hex(before),
    action: 'Change',
  });
  if (!expression) return;
  const value = await api.debug.evaluate({ expression });
  // Even an edit that changes nothing would discard the steps after it.
  if (value >>> 0 === before >>> 0) return;
  if (subject.kind === 'word') await api.debug.setWord({ byteAddress: subject.byteAddress, value });
  else await api.debug.setRegister({ register: subject.register, value });
}

async function goToWriter(subject: Subject): Promise<void> {
  if ((await api.debug.goToWriter(subject)) === false)
    notify(`No instruction has written this so far: ${nameOf(subject)}.`);
}

export function useSubjectCommands(): void {
  const machine = useMachineStore();
  const selection = useSelectionStore();
  const breakpoints = useBreakpointsStore();
  const layout = useLayoutStore();

  /** Acts on what is pointed at or else selected, and leaves it selected. */
  function onSubject(
    action: (subject: Subject) => unknown,
    applies?: (subject: Subject) => boolean,
  ): Pick<Command, 'menu' | 'enabled' | 'run'> {
    return {
      menu: 'debug',
      enabled: () => machine.isLoaded && selection.subject !== null && (applies?.(selection.subject) ?? true),
      run() {
        const { subject } = selection;
        selection.selected = subject;
        return subject && action(subject);
      },
    };
  }

  useCommands([
    { id: 'subject.writer', title: 'Who wrote this?', keys: 'Mod+B', ...onSubject(goToWriter) },
    {
      id: 'subject.watch',
      title: 'Pause when this changes',
      keys: 'Mod+F9',
      checked: () => selection.subject !== null && breakpoints.isWatched(wholeOf(selection.subject)),
      ...onSubject((subject) => breakpoints.toggleWatch(wholeOf(subject))),
    },
    { id: 'subject.edit', title: 'Change the value…', keys: 'Shift+F2', ...onSubject(edit, isEditable) },
    {
      id: 'subject.words',
      title: 'Show in Words',
      ...onSubject(
        () => layout.show('words'),
        (subject) => addressOf(subject) !== undefined,
      ),
    },
  ]);
}

/** Where the menu of these actions is open, in the window's pixels. */
export const subjectMenuAt = shallowRef<{ x: number; y: number } | null>(null);

export function openSubjectMenu(event: MouseEvent, subject: Subject | null): void {
  event.preventDefault();
  if (!subject) return;
  useSelectionStore().select(subject);
  subjectMenuAt.value = { x: event.clientX, y: event.clientY };
}

/** For `v-on` of an element that shows a subject. */
export function subjectListeners(subject: Subject): Record<string, (event: MouseEvent) => unknown> {
  const selection = useSelectionStore();
  return {
    pointerenter: () => (selection.pointed = subject),
    pointerleave: () => (selection.pointed = null),
    click: () => selection.select(subject),
    dblclick: () => edit(subject),
    contextmenu(event) {
      event.stopPropagation();
      openSubjectMenu(event, subject);
    },
  };
}
