// What a right solution may still get wrong in a run that the course's main.asm hardly ever makes. These are warnings.
import { SP, hex, wordIndexOf } from '../../beta/architecture';
import type { Observer } from '../../beta/machine/observer';
import { Evidence } from '../../checking/explain/evidence';
import { EXPERIMENT_STEP_LIMIT, watching } from '../../checking/explain/experiments';
import type { RunSetup } from '../../checking/run-log';
import { argumentAddress } from '../../debugger/stack-layout';
import { mazeBytes } from '../decode';
import { isPerfectMaze } from '../diagnosis';
import type { MazeFinding } from '../finding';
import { MAZE_ADDRESS, MAZE_WORDS, VISITED_ADDRESS, VISITED_WORDS } from '../layout';
import { MAZE_PARAMETERS } from '../procedure';
import { MazeEvidence } from './explain/evidence';
import { symptomsOf } from './explain/explain';
import { doesItsWork } from './rules';
import { MAZE_WORD, VISITED_WORD } from './runner';
import type { MazeRun, MazeRunner } from './runner';

const EXTREMES = [1 << 31, 0x7fffffff, -1, 0];
/** Only one draw in so many is made extreme, as a solution may rightly draw again until it likes the number. */
const DRAWS_PER_EXTREME = 5;
/** How many of those are then tried alone, to find one that suffices. */
const DRAWS_TRIED_ALONE = 24;

const MOVED = { maze: 0x30040, visited: 0x2f000 };

const stepLimitAfter = ({ steps }: MazeRun): number => Math.max(EXPERIMENT_STEP_LIMIT, 4 * steps);

/** `run` did its work. */
export function judgeExtremeRandom(runner: MazeRunner, run: MazeRun): MazeFinding | undefined {
  let steps: number[] = [];
  /** `valueOf` says what the how-manyth of the chosen draws gives, if anything special. */
  const setupFor = (valueOf: (index: number) => number | undefined): RunSetup => ({
    stepLimit: stepLimitAfter(run),
    experiment: replacingDraws(runner, (draw, step) => {
      if (draw === 0) steps = [];
      const value = draw % DRAWS_PER_EXTREME === 0 ? valueOf(draw / DRAWS_PER_EXTREME) : undefined;
      if (value !== undefined) steps.push(step);
      return value;
    }),
  });
  const fails = (setup: RunSetup): boolean => !doesItsWork(runner.run(run, setup));
  if (!fails(setupFor((index) => EXTREMES[index % EXTREMES.length]))) return undefined;
  const value = EXTREMES.find((extreme) => fails(setupFor(() => extreme)));
  if (value === undefined) return undefined;

  const alone = Array.from({ length: DRAWS_TRIED_ALONE }, (_, only) => only).find((only) =>
    fails(setupFor((index) => (index === only ? value : undefined))),
  );
  const evidence = new MazeEvidence(
    runner,
    run,
    setupFor((index) => (index === (alone ?? index) ? value : undefined)),
  );
  const [symptom] = symptomsOf(evidence);
  const incident = {
    code: 'extreme-random',
    step: steps.findLast((step) => step < symptom.step) ?? steps[0],
    message: `The solution goes wrong when RANDOM gives ${hex(value)} here, which is rare, but can happen.`,
    remedy:
      value === EXTREMES[0]
        ? '-2^31 has no positive twin, so its absolute value is still negative. Clear the sign with SHRC(R0, 1, R0), or take the remainder first.'
        : 'Any of the 2^32 words can come. Reduce it to a small range before computing with it.',
    notes: [evidence.noteAt(symptom.step, `As a result: ${symptom.message}`)],
  };
  return evidence.toFinding(incident, 'warning');
}

/** Puts other numbers in R0 after the solution's RANDOMs, which it counts from 0. For one run only. */
function replacingDraws(
  { solution, harness }: MazeRunner,
  valueOf: (draw: number, step: number) => number | undefined,
): Observer {
  const { machine } = harness;
  const sites = new Set(solution.ownCodeNamed('RANDOM'));
  let [draws, drawStep] = [0, -2];
  return {
    watches: watching([...sites].flatMap((site) => [site, site + 1])),
    beforeFetch(wordIndex) {
      const value = machine.steps === drawStep + 1 ? valueOf(draws++, drawStep) : undefined;
      if (value !== undefined) harness.input({ kind: 'register', register: 0, value });
      if (sites.has(wordIndex)) drawStep = machine.steps;
      return false;
    },
  };
}

/** Whether a solution, which did its work in `run`, also does with the maze and the bitmap somewhere else. */
export function judgeMovedMaze(runner: MazeRunner, run: MazeRun): MazeFinding | undefined {
  const { harness, replays } = runner;
  const { memory, bytes, registers } = harness.machine;
  function move(): void {
    for (let index = 0; index < MAZE_WORDS; index++)
      harness.input({ kind: 'word', byteAddress: MOVED.maze + 4 * index, value: memory[MAZE_WORD + index] });
    for (const [parameter, value] of Object.entries(MOVED)) {
      const byteAddress = argumentAddress(registers[SP], MAZE_PARAMETERS.indexOf(parameter));
      // main.asm leaves the first four arguments in R1 to R4 too.
      harness.input({ kind: 'register', register: 1 + MAZE_PARAMETERS.indexOf(parameter), value });
      harness.input({ kind: 'word', byteAddress, value });
    }
  }
  const setup = { stepLimit: stepLimitAfter(run) };
  const play = (runSetup: RunSetup): MazeRun => runner.run(run, runSetup, move);
  const hasReturned = play(setup).ending === 'return';
  const visited = memory.subarray(MOVED.visited / 4, MOVED.visited / 4 + VISITED_WORDS);
  if (hasReturned && visited.every((word) => word === -1) && isPerfectMaze(mazeBytes(bytes, MOVED.maze)))
    return undefined;

  const evidence = new Evidence({ harness, replays, setup, play }, runner.callStep);
  const { trace } = evidence;
  const targetOf = (step: number): number =>
    trace.isLoad(step) || trace.isStore(step) ? wordIndexOf(trace.addressAt(step)) : 0;
  const step = trace.find(
    0,
    Infinity,
    (access) => targetOf(access) >= MAZE_WORD && targetOf(access) < VISITED_WORD + VISITED_WORDS,
  );
  if (step === undefined) return undefined;
  const [what, parameter, address, offset] =
    targetOf(step) < VISITED_WORD
      ? ['maze', 'maze', MAZE_ADDRESS, 12]
      : ['bitmap', 'visited', VISITED_ADDRESS, 24];
  const warning = evidence.warning(
    'ignores-arguments',
    step,
    `The solution ignores its argument ${parameter}: with the ${what} moved elsewhere, this instruction still looks for it at address ${address}.`,
    `That works with this main.asm only. Load the address from BP - ${offset} in perfect_maze, and hand it on.`,
  );
  return {
    ...warning,
    startCell: run.startCell,
    input: [`start cell ${run.startCell}`, 'the maze and the bitmap moved'],
  };
}
