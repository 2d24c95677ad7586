import type { Diagnostic } from '../beta/diagnostic';
import { grouped } from '../base/grouped';
import { freshSeed, Machine } from '../beta/machine/machine';
import type { TimingModel } from '../beta/machine/timing-model';
import type { Program } from '../beta/program';
import type { DebugExtension } from './extension';
import { nearestPlace } from './naming';
import { errorsAtEnd } from './stops';

/** An endless loop reaches either in a few seconds. */
const DEFAULT_MAX_STEPS = 2_000_000_000;
const DEFAULT_MAX_STEPS_WHEN_TIMED = 50_000_000;

export interface BatchOptions {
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
  machine.typeKeys(input);

  const start = performance.now();
  while (machine.run(maxSteps - machine.steps) === 'paused');
  const seconds = (performance.now() - start) / 1000;

  // Like BSim, see a HALT or a fault that comes right after the last step allowed.
  const stop = machine.standstill ?? 'limit';
  const result: BatchResult = {
    stop,
    seed,
    instructions: machine.steps,
    pc: machine.pc >>> 0,
    registers: Array.from(machine.registers, (value) => value >>> 0),
    output: machine.terminal.output,
    seconds,
    diagnostics: [...(checks?.findings ?? []), ...explainStop(machine, stop)],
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
        'Give more with --input.',
      );
    case 'limit':
      return error(
        'step-limit',
        `The program is still running after ${grouped(machine.steps)} instructions.`,
        'Look for a loop that never ends, try --checks, or allow more with --max-steps.',
      );
  }
}
