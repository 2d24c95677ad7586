// What a check of any assignment gives. All of it is plain data, and a `Verdict` is what `--json` prints.
import type { Diagnostic } from '../beta/diagnostic';
import type { Program } from '../beta/program';
import type { TimedInput } from '../debugger/history/inputs';

/** A diagnostic, and the run that shows it. What is found without running has null for the run's three numbers. */
export interface Finding extends Diagnostic {
  seed: number | null;
  /** Instructions completed before the guilty one. */
  step: number | null;
  /** An index into the outcome's `replays`. */
  replay: number | null;
  /** Names a well-known mistake, such as `pop-order`. */
  cause?: string;
  /** What the run was given, a line for each thing: `start cell 137`, or `a = 2, 1`. */
  input?: string[];
  /** For a wrong value: what the test wanted, and what came, as they are shown. */
  expected?: string;
  actual?: string;
  /** The words of memory that ended up wrong, each with the value that it should have had. */
  wrongWords?: { byteAddress: number; expected: number }[];
  /** It comes from a hidden test, and its input and its message tell that test's steps. Students must not see it. */
  hidden?: boolean;
}

export interface TestResult {
  name: string;
  passed: boolean;
  points: number;
  maxPoints: number;
  /** Each is among the verdict's findings too. */
  findings: Finding[];
  /** For a test that passes: the mean over its runs, of the solution and of the reference. */
  instructions?: number;
  referenceInstructions?: number;
  /** Only grading runs it. */
  hidden?: boolean;
}

export interface Metrics {
  /** The mean over the runs. */
  instructions: number;
  /** The most of any run, in bytes and in calls. */
  peakStackBytes: number;
  peakCallDepth: number;
  /** How many of R0 to R26 and XP the solution names. */
  registersUsed: number;
  /** The solution's instructions and data. */
  codeBytes: number;
}

export interface Verdict {
  /** No finding is an error. */
  passed: boolean;
  /** How the runs went, to stand inside a sentence: `a perfect maze in all 256 runs`, `2 of 5 tests fail`. */
  summary: string;
  points: number;
  maxPoints: number;
  tests: TestResult[];
  runs: number;
  failedRuns: number;
  /** Errors first, and the root cause first of all. */
  findings: Finding[];
  /** Null for a solution that does not assemble. */
  metrics: Metrics | null;
}

/** All that the debugger needs to repeat one of the checker's runs. */
export interface Replay {
  program: Program;
  seed: number;
  inputs: TimedInput[];
  /** For a test's run: the step at which it passed or failed. What follows is no part of the test. */
  endStep?: number;
}

/** A verdict, with what the window and the reports need besides. */
export interface Outcome {
  verdict: Verdict;
  replays: Replay[];
  /** Bytes to draw as the memory view does: from the run that the first error names, or else from the first run. */
  bitmap: Uint8Array | null;
}

export function withoutRun(diagnostic: Diagnostic): Finding {
  return { ...diagnostic, seed: null, step: null, replay: null };
}

export const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

/** Keeps the order among the errors, and among the warnings. */
export function errorsFirst(findings: Finding[]): Finding[] {
  return [...findings.filter(isError), ...findings.filter((finding) => !isError(finding))];
}

/** A test earns all of its points, or none. */
export function testResult(
  name: string,
  maxPoints: number,
  findings: Finding[],
  passed: boolean = !findings.some(isError),
): TestResult {
  return { name, passed, points: passed ? maxPoints : 0, maxPoints, findings };
}

export function totalOf(tests: TestResult[]): Pick<Verdict, 'points' | 'maxPoints'> {
  // Rounded, as 0.1 + 0.2 is not 0.3.
  const sum = (key: 'points' | 'maxPoints'): number =>
    Math.round(1000 * tests.reduce((total, test) => total + test[key], 0)) / 1000;
  return { points: sum('points'), maxPoints: sum('maxPoints') };
}
