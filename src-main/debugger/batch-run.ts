import type { Diagnostic } from '../beta/diagnostic';
import { grouped } from '../base/grouped';
import { Cache } from '../beta/machine/cache';
import type { CacheCounts, CacheSettings } from '../beta/machine/cache';
import { runWithCache, withFinalFetch } from '../beta/machine/cached-run';
import { freshSeed, Machine } from '../beta/machine/machine';
import type { Program } from '../beta/program';
import { nearestPlace } from './naming';
import { errorsAtEnd } from './stops';

/** An endless loop reaches either in a few seconds. */
const DEFAULT_MAX_STEPS = 2_000_000_000;
const DEFAULT_MAX_STEPS_WITH_CACHE = 50_000_000;

export interface BatchOptions {
  seed?: number;
  maxSteps?: number;
  input?: string;
  checks?: boolean;
  cache?: CacheSettings;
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
  cache?: CacheCounts;
}

/** Runs a program from reset until it stops, with no history and no pauses. */
export async function runToStop(
  program: Program,
  options: BatchOptions,
): Promise<{ result: BatchResult; memory: Uint8Array }> {
  const cache = options.cache && new Cache(options.cache);
  const {
    seed = freshSeed(),
    input = '',
    maxSteps = cache ? DEFAULT_MAX_STEPS_WITH_CACHE : DEFAULT_MAX_STEPS,
  } = options;
  const machine = new Machine(program, { seed, trackCalls: options.checks });
  const checks = options.checks
    ? new (await import('./checks/run-time-checks')).RunTimeChecks(machine)
    : undefined;
  if (checks) machine.observe(checks.observers);
  machine.typeKeys(input);

  const start = process.hrtime.bigint();
  const runOn = (): string =>
    cache ? runWithCache(machine, cache, maxSteps - machine.steps) : machine.run(maxSteps - machine.steps);
  while (runOn() === 'paused');
  const seconds = Number(process.hrtime.bigint() - start) / 1e9;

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
    cache: cache && withFinalFetch(machine, cache).counts,
  };
  return { result, memory: machine.bytes };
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
