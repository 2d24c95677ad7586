import { asksNothing, type CheckoffResult } from '../beta/checkoff';
import { isKernel } from '../beta/inspect-program';
import type { Diagnostic } from '../beta/diagnostic';
import { grouped } from '../base/grouped';
import { freshSeed, Machine, type Stop } from '../beta/machine/machine';
import type { TimingModel } from '../beta/machine/timing-model';
import type { Program } from '../beta/program';
import type { DebugExtension } from './extension';
import { nearestPlace } from './naming';
import { checkoffOf, errorsAtEnd } from './stops';

/** An endless loop reaches either in a few seconds. */
const DEFAULT_MAX_STEPS = 2_000_000_000;
const DEFAULT_MAX_STEPS_WHEN_TIMED = 50_000_000;

/** Connects a run to the outside while it goes. */
export interface BatchConsole {
  /**
   * Passes on what has been printed, and queues the keys that have come. If `needsKey`, it waits for one or for the
   * end of the input. Gives the number of steps until it wants to be called again.
   */
  exchange(machine: Machine, needsKey: boolean): Promise<number>;
}

export interface BatchOptions {
  console?: BatchConsole;
  seed?: number;
  maxSteps?: number;
  input?: string;
  checks?: boolean;
  extension?: DebugExtension;
  timingModels?: TimingModel[];
}

/** Words are unsigned. */
export interface BatchResult {
  stop: 'halt' | 'fault' | 'limit' | 'input';
  seed: number;
  instructions: number;
  pc: number;
  registers: number[];
  output: string;
  /** Execution alone. */
  seconds: number;
  diagnostics: Diagnostic[];
  checkoff?: CheckoffResult;
}

/** Runs a program from reset until it stops, with no history and no pauses. */
export async function runToStop(
  program: Program,
  options: BatchOptions,
): Promise<{ result: BatchResult; machine: Machine }> {
  const {
    seed = freshSeed(),
    input = '',
    timingModels = [],
    maxSteps = timingModels.every(({ retireRuns }) => retireRuns)
      ? DEFAULT_MAX_STEPS
      : DEFAULT_MAX_STEPS_WHEN_TIMED,
  } = options;
  const machine = new Machine(program, {
    seed,
    trackCalls: options.checks || timingModels.length > 0,
    timingModels,
  });
  const checks = options.checks
    ? new (await import('./checks/run-time-checks')).RunTimeChecks(machine, options.extension)
    : undefined;
  if (checks) machine.observe(checks.observers);
  // A kernel keeps one key for its processes, so keys that arrive together would overwrite each other.
  if (program.profile.family === 'browser' || (input !== '' && isKernel(program))) machine.queueKeys(input);
  else machine.typeKeys(input);

  let milliseconds = 0;
  for (let last: Stop | undefined; last !== 'halt' && last !== 'fault' && machine.steps < maxSteps;) {
    const slice = (await options.console?.exchange(machine, last === 'input')) ?? Infinity;
    if (last === 'input' && !machine.terminal.hasKey) break;
    const end = Math.min(maxSteps, machine.steps + slice);
    const start = performance.now();
    do last = machine.run(end - machine.steps);
    while (last === 'paused');
    milliseconds += performance.now() - start;
  }

  // Like BSim, see a HALT or a fault that comes right after the last step allowed.
  const stop = machine.standstill ?? 'limit';
  const checkoff = checkoffOf(machine);
  // A driver that never ends is judged where it stands, as when a student stops it and presses Checkoff.
  const isDone = stop === 'limit' && checkoff?.passed && !asksNothing(program);
  const result: BatchResult = {
    stop,
    seed,
    instructions: machine.steps,
    pc: machine.pc >>> 0,
    registers: Array.from(machine.registers, (value) => value >>> 0),
    output: machine.terminal.output,
    seconds: milliseconds / 1000,
    diagnostics: [...(checks?.findings ?? []), ...(isDone ? [] : explainStop(machine, stop))],
    checkoff,
  };
  return { result, machine };
}

function explainStop(machine: Machine, stop: BatchResult['stop']): Diagnostic[] {
  const error = (code: string, message: string, remedy: string): Diagnostic[] => [
    { severity: 'error', code, message, remedy, ...nearestPlace(machine) },
  ];
  switch (stop) {
    case 'halt':
    case 'fault':
      return errorsAtEnd(machine);
    case 'input':
      return error(
        'no-input',
        'RDCHAR is waiting for a key, and the input is used up.',
        'Give more, on standard input or with --input.',
      );
    case 'limit':
      return error(
        'step-limit',
        `The program is still running after ${grouped(machine.steps)} instructions.`,
        isKernel(machine.program)
          ? 'A kernel runs until it is stopped. Say when with --max-steps.'
          : 'Look for a loop that never ends, try --checks, or allow more with --max-steps.',
      );
  }
}
