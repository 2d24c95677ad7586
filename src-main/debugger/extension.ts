import type { Machine } from '../beta/machine/machine';
import type { Trigger } from './triggers/trigger';

export interface ProcedureInfo {
  /** The names of its arguments, from the first on. */
  parameters: string[];
  /** The values of its first arguments, where they are the same in every call. */
  fixedArguments?: number[];
}

/** A register that calls may change, under the name that the assignment gives it. */
export interface GlobalRegister {
  register: number;
  name: string;
}

/** What an assignment tells the debugger about one of its programs. */
export interface DebugExtension {
  globals?: GlobalRegister[];
  /** The labels of procedures that need not keep the calling convention. */
  exempt?: string[];
  /** By label. */
  procedures?: Map<string, ProcedureInfo>;
  /** By name: things that happen, to step from one to the next. Each is shown just after its instruction. */
  events?: Map<string, (machine: Machine) => Trigger>;
  /** By name: numbered things in memory, to watch or to ask who wrote. Each gives its bits, by word index. */
  elements?: Map<string, (index: number) => Map<number, number>>;
}

/** An expression with each global's name replaced by its register's. As a symbol, it would be the register's number. */
export function withRegisterNames(expression: string, { globals = [] }: DebugExtension): string {
  return expression.replace(/'.'|[\w$.]+/g, (word) => {
    const global = globals.find(({ name }) => name === word);
    return global ? `R${global.register}` : word;
  });
}
