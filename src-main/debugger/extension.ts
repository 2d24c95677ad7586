import type { Machine } from '../beta/machine/machine';
import type { Trigger } from './triggers/trigger';

export interface ProcedureInfo {
  /** The names of its arguments, from the first on. */
  parameters: string[];
  /** The values of its first arguments, where they are the same in every call. */
  fixedArguments?: number[];
}

/** What an assignment tells the debugger about one of its programs. */
export interface DebugExtension {
  /** By label. */
  procedures?: Map<string, ProcedureInfo>;
  /** By name: things that happen, to step from one to the next. Each is shown just after its instruction. */
  events?: Map<string, (machine: Machine) => Trigger>;
  /** By name: numbered things in memory, to watch or to ask who wrote. Each gives its bits, by word index. */
  elements?: Map<string, (index: number) => Map<number, number>>;
}
