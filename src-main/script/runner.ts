import type { Machine, Stop } from '../beta/machine/machine';
import type { Observer } from '../beta/machine/observer';
import type { Input } from '../debugger/history/inputs';
import type { Move } from '../debugger/scheduler';

/**
 * What carries steps out on a machine: a test's harness, or a walkthrough's recording. All that reaches the machine
 * goes through it, so that the run can be repeated. A move that goes wrong throws.
 */
export interface Runner {
  readonly machine: Machine;
  input(input: Input): void;
  /** Guards the words on each side. */
  placeArray(name: string, byteAddress: number, values: number[]): void;
  /** For the rest of the run. It must not ask for a pause. */
  observe(observer: Observer): void;
  unobserve(observer: Observer): void;
  /** Pushes the arguments last first, calls, and holds the callee to the calling convention. The PC is then where it was. */
  call(entryAddress: number, args: number[], budget: number): Move;
  /** Runs the code between two addresses. The PC is then where it was. */
  execute(fromAddress: number, toAddress: number, budget: number): Move;
  /** Runs on until the observer asks for a pause, or the machine stops. */
  runUntil(observer: Observer | undefined, budget: number): Move<Stop>;
}
