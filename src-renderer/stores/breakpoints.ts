import isEqual from 'fast-deep-equal/es6';
import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import { z } from 'zod';
import { breakpointSchema, subjectSchema } from '../../src-main/protocol/debug';
import type { Breakpoint, BreakpointStatus, Subject } from '../../src-main/protocol/debug';
import { api } from '../api/api';
import { anchorAt, findLine } from './line-anchor';
import { useMachineStore } from './machine';
import { useProjectStore } from './project';
import { useProjectSetting } from './project-settings';

const storedBreakpoint = breakpointSchema.extend({
  /** Kept in the list, but not sent to the machine. */
  disabled: z.boolean().optional(),
  anchor: z.tuple([z.string(), z.string(), z.string()]),
});

export type UserBreakpoint = z.infer<typeof storedBreakpoint>;
/** The store gives it its anchor. */
type NewBreakpoint = Omit<UserBreakpoint, 'anchor'>;

const keyOf = ({ file, line }: Breakpoint): string => `${line}:${file}`;

/** The open project's breakpoints and watchpoints. Main gets them whenever they or the program change. */
export const useBreakpointsStore = defineStore('breakpoints', () => {
  const machine = useMachineStore();
  const project = useProjectStore();
  /** Sorted by file and line, with at most one to a line. */
  const breakpoints = useProjectSetting('breakpoints', z.array(storedBreakpoint), []);
  const watchpoints = useProjectSetting<Subject[]>('watchpoints', z.array(subjectSchema), []);
  const statuses = shallowRef(new Map<string, BreakpointStatus>());

  const linesOf = (file: string): string[] => project.file(file)?.text.split('\n') ?? [];

  function inFile(file: string): UserBreakpoint[] {
    return breakpoints.value.filter((breakpoint) => breakpoint.file === file);
  }

  /** Their lines are those of the file's present text. */
  function replaceInFile(file: string, next: NewBreakpoint[]): void {
    const lines = linesOf(file);
    const oneToALine = new Map(
      next.map((breakpoint) => [
        breakpoint.line,
        { ...breakpoint, anchor: anchorAt(lines, breakpoint.line) },
      ]),
    );
    breakpoints.value = [
      ...breakpoints.value.filter((other) => other.file !== file),
      ...oneToALine.values(),
    ].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  }

  /** Follows the changes that the editor did not make: those by other programs, also while the project was closed. */
  function followAnchors(): void {
    for (const { name } of project.files.filter(({ name }) => inFile(name).length > 0)) {
      const lines = linesOf(name);
      const lineOf = (breakpoint: UserBreakpoint): number =>
        isEqual(anchorAt(lines, breakpoint.line), breakpoint.anchor)
          ? breakpoint.line
          : (findLine(lines, breakpoint) ?? Math.min(breakpoint.line, lines.length));
      replaceInFile(
        name,
        inFile(name).map((breakpoint) => ({ ...breakpoint, line: lineOf(breakpoint) })),
      );
    }
  }
  // At once too, here and below: the project's settings may have arrived before this store is first used.
  watch([() => project.files, breakpoints], followAnchors, { immediate: true });

  /** Adds a breakpoint, or replaces the one on its line. */
  function set(breakpoint: NewBreakpoint): void {
    replaceInFile(breakpoint.file, [...inFile(breakpoint.file), breakpoint]);
  }

  function remove(file: string, line: number): void {
    breakpoints.value = breakpoints.value.filter((other) => other.file !== file || other.line !== line);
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
    return watchpoints.value.some((other) => isEqual(other, subject));
  }

  function toggleWatch(subject: Subject): void {
    watchpoints.value = isWatched(subject)
      ? watchpoints.value.filter((other) => !isEqual(other, subject))
      : [...watchpoints.value, subject];
  }

  watch(
    [breakpoints, () => machine.programId],
    async () => {
      const enabled = breakpoints.value.filter(({ disabled }) => !disabled);
      const answers = await api.debug.setBreakpoints(
        enabled.map(({ file, line, condition }) => ({ file, line, condition })),
      );
      statuses.value = new Map(enabled.map((breakpoint, index) => [keyOf(breakpoint), answers[index]]));
    },
    { immediate: true },
  );
  watch([watchpoints, () => machine.programId], () => api.debug.setWatchpoints(watchpoints.value), {
    immediate: true,
  });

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
  };
});
