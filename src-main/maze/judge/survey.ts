import type { CheckOptions } from '../../checking/judge';
import type { RunSetup } from '../../checking/run-log';
import { CELL_COUNT } from '../layout';
import { propertiesBrokenBy } from './properties';
import type { Property } from './properties';
import { doesItsWork, firstWrongMark, marksAllCells } from './rules';
import { STEP_LIMIT } from './runner';
import type { MazeRun, MazeRunner } from './runner';
import type { Start } from './starts';

/**
 * No further run starts once those that never returned, those that failed, or all of them have taken this much
 * effort. The last two are for each 256 runs that were asked for.
 */
const MOST_EFFORT = { unreturned: STEP_LIMIT, failed: 12 * STEP_LIMIT, all: 100 * STEP_LIMIT };
/** Runs that returned with all cells marked and are kept, to judge the algorithm by. */
export const SAMPLE_RUNS = 8;
/**
 * The order of the marks is judged until there are enough samples, in at most this many runs, and in all once it has
 * been wrong. Each run marks every cell, so a wrong order shows in any. The others must still end with a full bitmap.
 */
const MOST_RUNS_FOR_SAMPLES = 32;
/** Of the runs that fail in one way, this many are searched for all the properties that they break. */
const DIAGNOSED_RUNS = 32;

/** What a series of runs has shown. */
export interface Survey {
  setup: RunSetup;
  /** How many steps each run took. */
  steps: number[];
  peakDepth: number;
  firstMaze: Uint8Array;
  samples: MazeRun[];
  /** The failed runs, grouped by the way in which they failed. */
  failures: Map<string, Start[]>;
  broken: Set<Property>;
}

export function surveyOf(
  runner: MazeRunner,
  starts: Start[],
  setup: RunSetup,
  { isCancelled, onlyWhetherPassed }: CheckOptions = {},
): Survey {
  const survey: Survey = {
    setup,
    steps: [],
    peakDepth: 0,
    firstMaze: Uint8Array.of(),
    samples: [],
    failures: new Map(),
    broken: new Set(),
  };
  const rounds = Math.ceil(starts.length / CELL_COUNT);
  const effort = { unreturned: 0, failed: 0, all: 0 };
  let hasMarkedWrongly = false;
  runner.watchWholeStack();
  for (const start of starts) {
    const needsSample = survey.samples.length < SAMPLE_RUNS && survey.steps.length < MOST_RUNS_FOR_SAMPLES;
    runner.logsMarks = needsSample || hasMarkedWrongly;
    const run = runner.run(start, setup);
    if (survey.steps.push(run.steps) === 1) survey.firstMaze = run.maze;
    effort.all += run.effort / rounds;
    survey.peakDepth = Math.max(survey.peakDepth, run.peakDepth);

    const works = doesItsWork(run);
    if (needsSample && run.ending === 'return' && marksAllCells(run)) survey.samples.push(run);
    if (!works || run.breach) {
      const isWronglyMarked = firstWrongMark(run) !== undefined;
      hasMarkedWrongly ||= isWronglyMarked;
      const manner = [works, run.ending, !run.strayStore, isWronglyMarked].join();
      const alike = survey.failures.get(manner) ?? [];
      survey.failures.set(manner, alike);
      if (alike.push(start) <= DIAGNOSED_RUNS)
        for (const property of propertiesBrokenBy(run)) survey.broken.add(property);
      effort.failed += run.effort / rounds;
      if (run.ending !== 'return') effort.unreturned += run.effort;
    }
    const isSpent =
      effort.unreturned >= MOST_EFFORT.unreturned ||
      effort.failed >= MOST_EFFORT.failed ||
      effort.all >= MOST_EFFORT.all;
    if (isSpent || isCancelled?.() || (onlyWhetherPassed && survey.failures.size > 0)) break;
  }
  runner.logsMarks = true;
  return survey;
}
