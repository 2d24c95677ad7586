import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Breakpoint, BreakpointStatus, Subject } from '../../src-main/protocol/debug';
import { api } from '../api/api';
import { useMachineStore } from './machine';

export interface UserBreakpoint extends Breakpoint {
  /** Kept in the list, but not sent to the machine. */
  disabled?: boolean;
}

const keyOf = ({ file, line }: Breakpoint): string => `${line}:${file}`;

export function isSameSubject(a: Subject | null, b: Subject | null): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Breakpoints and watchpoints. Main gets them whenever they or the program change. */
export const useBreakpointsStore = defineStore('breakpoints', () => {
  const machine = useMachineStore();
  /** Sorted by file and line, with at most one to a line. */
  const breakpoints = shallowRef<UserBreakpoint[]>([]);
  const watchpoints = shallowRef<Subject[]>([]);
  const statuses = shallowRef(new Map<string, BreakpointStatus>());

  function replaceAll(next: UserBreakpoint[]): void {
    const oneToALine = new Map(next.map((breakpoint) => [keyOf(breakpoint), breakpoint]));
    breakpoints.value = [...oneToALine.values()].sort(
      (a, b) => a.file.localeCompare(b.file) || a.line - b.line,
    );
  }

  function inFile(file: string): UserBreakpoint[] {
    return breakpoints.value.filter((breakpoint) => breakpoint.file === file);
  }

  /** For the editor, after an edit has moved lines. */
  function replaceInFile(file: string, next: UserBreakpoint[]): void {
    replaceAll([...breakpoints.value.filter((breakpoint) => breakpoint.file !== file), ...next]);
  }

  /** Adds a breakpoint, or replaces the one on its line. */
  function set(breakpoint: UserBreakpoint): void {
    replaceAll([...breakpoints.value, breakpoint]);
  }

  function remove(file: string, line: number): void {
    replaceAll(breakpoints.value.filter((other) => other.file !== file || other.line !== line));
  }

  function has(file: string, line: number): boolean {
    return inFile(file).some((breakpoint) => breakpoint.line === line);
  }

  function toggle(file: string, line: number): void {
    if (has(file, line)) remove(file, line);
    else set({ file, line });
  }

  /** Undefined while it is disabled, or until main has answered. */
  function statusOf(breakpoint: Breakpoint): BreakpointStatus | undefined {
    return statuses.value.get(keyOf(breakpoint));
  }

  function isWatched(subject: Subject): boolean {
    return watchpoints.value.some((other) => isSameSubject(other, subject));
  }

  function toggleWatch(subject: Subject): void {
    watchpoints.value = isWatched(subject)
      ? watchpoints.value.filter((other) => !isSameSubject(other, subject))
      : [...watchpoints.value, subject];
  }

  function clear(): void {
    breakpoints.value = [];
    watchpoints.value = [];
  }

  watch([breakpoints, () => machine.programId], async () => {
    const enabled = breakpoints.value.filter(({ disabled }) => !disabled);
    const answers = await api.debug.setBreakpoints(
      enabled.map(({ file, line, condition }) => ({ file, line, condition })),
    );
    statuses.value = new Map(enabled.map((breakpoint, index) => [keyOf(breakpoint), answers[index]]));
  });
  watch([watchpoints, () => machine.programId], () => api.debug.setWatchpoints(watchpoints.value));

  return {
    breakpoints,
    watchpoints,
    inFile,
    replaceInFile,
    set,
    remove,
    has,
    toggle,
    statusOf,
    isWatched,
    toggleWatch,
    clear,
  };
});
