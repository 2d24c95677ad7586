import type { ReadSource } from '../../beta/assembler/assemble';
import { registerName } from '../../beta/architecture';
import { CELL_COUNT } from '../../maze/layout';
import { judgeAlgorithm } from './algorithm';
import { buildSolution } from './build';
import type { Build } from './build';
import { Evidence } from './explain/evidence';
import { cures, firstUseOfSentinel } from './explain/experiments';
import { explain } from './explain/explain';
import { PRESERVED_REGISTERS, Rig, SPARE_REGISTERS, STEP_LIMIT } from './rig';
import type { Run } from './rig';
import { doesItsWork, firstWrongMark, keepsConvention } from './rules';
import { Solution } from './solution';
import { chooseStarts } from './starts';
import type { Start } from './starts';
import { registersUsed, unconventionalHelpers, undocumented } from './style';
import { counted, withoutRun } from './verdict';
import type { Finding, Outcome } from './verdict';

export const DEFAULT_RUNS = CELL_COUNT;
const DEFAULT_SEED = 1;
/**
 * No further run starts once those that never returned, those that failed, or all of them have taken this much
 * effort. The last two are for each 256 runs that were asked for.
 */
const MOST_EFFORT = { unreturned: STEP_LIMIT, failed: 12 * STEP_LIMIT, all: 100 * STEP_LIMIT };
/** Right runs that are kept, to judge the algorithm by. */
const SAMPLE_RUNS = 8;
/** Failed runs that are traced and explained. */
const EXPLAINED_RUNS = 3;

export interface CheckOptions {
  runs?: number;
  /** The first run's seed. */
  seed?: number;
  /** Asked between runs. Once it says yes, the check ends early, and its outcome means nothing. */
  isCancelled?: () => boolean;
}

/** What a series of runs has shown. */
interface Survey {
  runs: number;
  steps: number;
  peakDepth: number;
  firstMaze: Uint8Array;
  samples: Run[];
  /** The failed runs, grouped by the way in which they failed. */
  failures: Map<string, Start[]>;
}

/** Checks the `perfect_maze.asm` that `readStudentFile` gives. */
export function checkSolution(readStudentFile: ReadSource, options: CheckOptions = {}): Outcome {
  return checkBuild(buildSolution(readStudentFile), options);
}

export function checkBuild(build: Build, options: CheckOptions = {}): Outcome {
  if (!build.program) {
    const findings = errorsFirst(build.findings);
    return {
      verdict: { passed: false, runs: 0, failedRuns: 0, findings, metrics: null },
      maze: null,
      sentinels: null,
    };
  }
  const solution = new Solution(build.program);
  const starts = chooseStarts(options.runs ?? DEFAULT_RUNS, options.seed ?? DEFAULT_SEED);
  const { rig, warnings } = chooseRig(solution, starts[0]);
  const survey = runAll(rig, starts, options);
  const metrics = {
    instructions: Math.round(survey.steps / survey.runs),
    peakStackBytes: 4 * (rig.stackTop - solution.stackBase),
    peakCallDepth: survey.peakDepth,
    registersUsed: registersUsed(solution),
    codeBytes: 4 * (solution.ownEnd - solution.ownStart),
  };

  const failedRuns = [...survey.failures.values()].flat().length;
  const findings = errorsFirst([
    ...(options.isCancelled?.() ? [] : withSuspects(judge(rig, survey), build)),
    ...build.findings,
    ...warnings,
    ...(failedRuns === 0 && survey.runs < starts.length ? [tooSlow(solution, survey)] : []),
    ...undocumented(build, solution),
  ]);
  const passed = failedRuns === 0 && findings.every(({ severity }) => severity !== 'error');
  const { seed, startCell } = findings.find(({ severity }) => severity === 'error') ?? {
    seed: null,
    startCell: null,
  };
  return {
    verdict: { passed, runs: survey.runs, failedRuns, findings, metrics },
    maze: seed === null || startCell === null ? survey.firstMaze : rig.run({ seed, startCell }).maze,
    sentinels: rig.sentinels,
  };
}

/**
 * Sentinels go into every register, so that an unsaved one shows even where it is loaded with what it held.
 * But a solution that takes its arguments from where `main.asm` happens to leave them works in the course too.
 */
function chooseRig(solution: Solution, start: Start): { rig: Rig; warnings: Finding[] } {
  const strict = new Rig(solution, PRESERVED_REGISTERS);
  if (cures(strict, [start])) return { rig: strict, warnings: [] };
  const lenient = new Rig(solution, SPARE_REGISTERS);
  const evidence = cures(lenient, [start]) ? new Evidence(strict, start) : undefined;
  const use = evidence && firstUseOfSentinel(evidence);
  if (!use) return { rig: strict, warnings: [] };
  const message = `${registerName(use.register)} is read before it is set, and holds the right value only because main.asm left it there.`;
  const remedy = 'Load the arguments from the stack, at BP - 12 to BP - 28.';
  return { rig: lenient, warnings: [evidence.warning('borrowed-register', use.step, message, remedy)] };
}

function runAll(rig: Rig, starts: Start[], { isCancelled }: CheckOptions): Survey {
  const survey: Survey = {
    runs: 0,
    steps: 0,
    peakDepth: 0,
    firstMaze: Uint8Array.of(),
    samples: [],
    failures: new Map(),
  };
  const rounds = Math.ceil(starts.length / DEFAULT_RUNS);
  const effort = { unreturned: 0, failed: 0, all: 0 };
  rig.forgetStack();
  for (const start of starts) {
    const run = rig.run(start);
    if (survey.runs++ === 0) survey.firstMaze = run.maze;
    survey.steps += run.steps;
    effort.all += run.effort / rounds;
    survey.peakDepth = Math.max(survey.peakDepth, run.peakDepth);

    const works = doesItsWork(run);
    if (works && keepsConvention(run, rig.solution)) {
      if (survey.samples.length < SAMPLE_RUNS) survey.samples.push(run);
    } else {
      const manner = [works, run.ending, !run.strayStore, !firstWrongMark(run)].join();
      if (!survey.failures.has(manner)) survey.failures.set(manner, []);
      survey.failures.get(manner)?.push(start);
      effort.failed += run.effort / rounds;
      if (run.ending !== 'return') effort.unreturned += run.effort;
    }
    const isSpent = (['unreturned', 'failed', 'all'] as const).some(
      (kind) => effort[kind] >= MOST_EFFORT[kind],
    );
    if (isSpent || isCancelled?.()) break;
  }
  return survey;
}

function judge(rig: Rig, { failures, samples }: Survey): Finding[] {
  if (failures.size === 0)
    return [...judgeAlgorithm(rig, samples), ...unconventionalHelpers(rig, samples[0])];

  // One mistake shows differently from different cells, so the clearest account of it is sought in a few runs.
  const groups = [...failures.values()].sort((a, b) => b.length - a.length);
  const all = groups.flat();
  const candidates = [...new Set([...groups.map(([first]) => first), ...all])].slice(0, EXPLAINED_RUNS);
  let best: Finding[] = [];
  for (const start of candidates) {
    const account = explain(rig, start, [...new Set([start, ...all])]);
    if (best.length === 0 || clarityOf(account) > clarityOf(best)) best = account;
    // Runs that go on and on are costly to trace, and all alike.
    if (clarityOf(best) === CLEAREST || account.some(({ cause }) => cause?.startsWith('endless'))) break;
  }
  return best;
}

/** Causes that say no more than what the symptom is. */
const PLAIN_CAUSES = [
  'misplaced-door',
  'wrong-bit',
  'not-marked',
  'revisit',
  'endless-loop',
  'endless-recursion',
  'door-not-opened',
  'not-a-neighbour',
];

const CLEAREST = 2;

function clarityOf([{ cause }]: Finding[]): number {
  if (cause === undefined) return 0;
  return PLAIN_CAUSES.includes(cause) ? 1 : CLEAREST;
}

/** What the assembler warns of, such as a mask cut down to 16 bits, is the first thing to look at in a failure. */
function withSuspects(findings: Finding[], { assembly }: Build): Finding[] {
  const [first, ...others] = findings;
  const [suspect] = assembly.diagnostics;
  if (first?.severity !== 'error' || !suspect) return findings;
  const { message, file, line, column } = suspect;
  const note = { message: `This warning may be the cause: ${message}`, place: { file, line, column } };
  return [{ ...first, notes: [note, ...(first.notes ?? [])] }, ...others];
}

function tooSlow(solution: Solution, { runs, steps }: Survey): Finding {
  return withoutRun({
    severity: 'warning',
    code: 'slow',
    message: `A run takes about ${counted(Math.round(steps / runs), 'instruction')}, so the check stopped after ${counted(runs, 'run')}.`,
    remedy: 'A usual solution takes about 100,000.',
    ...solution.placeOf(solution.entry),
  });
}

function errorsFirst(findings: Finding[]): Finding[] {
  return findings.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
