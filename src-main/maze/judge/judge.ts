import type { Assignment, Test } from '../../assignment/assignment';
import { LP, registerName } from '../../beta/architecture';
import { raOf } from '../../beta/instructions';
import { counted } from '../../base/counted';
import { Refusal } from '../../base/refusal';
import { buildSolution, withSuspectWarning } from '../../checking/build';
import type { Build } from '../../checking/build';
import { firstUseOfSentinel, readOfUnsetRegister } from '../../checking/explain/unset-registers';
import type { CheckOptions, Judge } from '../../checking/judge';
import { sizeOf, unconventionalHelpers, undocumented } from '../../checking/style';
import { errorsFirst, isError, testResult, totalOf, withoutRun } from '../../checking/verdict';
import type { Finding, Outcome, Verdict } from '../../checking/verdict';
import type { MazeFinding } from '../finding';
import { CELL_COUNT } from '../layout';
import { MAZE_PROCEDURE } from '../procedure';
import { copiedTable } from './copied-table';
import { clearestAccount } from './explain/clearest';
import { MazeEvidence } from './explain/evidence';
import { failedRuns } from './explain/explain';
import { ALL_PROPERTIES, PROPERTIES } from './properties';
import type { Property } from './properties';
import { judgeRandomness } from './randomness';
import { judgeOrder, judgeRecursion } from './recursion';
import { judgeExtremeRandom, judgeMovedMaze } from './robustness';
import { MazeRunner, SENTINEL_REGISTERS } from './runner';
import { MazeSolution } from './solution';
import { chooseStarts, startOf } from './starts';
import type { Start } from './starts';
import { SAMPLE_RUNS, surveyOf } from './survey';
import type { Survey } from './survey';

const DEFAULT_SEED = 1;
/** So many runs are made again with zeros. If they go just as they did with sentinels, the others are taken to. */
const RUNS_WITH_ZEROS = 4;
/** Those in which `main.asm` leaves nothing. */
const SPARE_REGISTERS = SENTINEL_REGISTERS.filter((register) => register > 6);

/** Runs `perfect_maze` once from each start cell. It needs no reference solution. */
export const mazeJudge: Judge = (assignment, readStudentFile, options) => {
  assignment.tests.forEach(propertyOf);
  let solution: MazeSolution | undefined;
  const build = buildSolution(
    { ...assignment, requiredLabels: [MAZE_PROCEDURE] },
    readStudentFile,
    (program, ownFiles) => {
      solution = new MazeSolution(program, ownFiles);
      return solution.layoutErrors();
    },
  );
  options.onBuilt?.(build);
  const copy = solution && copiedTable(solution);
  if (solution && build.program && !copy)
    return judgeRuns(assignment, build, new MazeRunner(solution), options);
  const marks = marksFor(assignment, [...(copy ? [copy] : []), ...build.findings], new Set(ALL_PROPERTIES));
  const verdict = { passed: false, summary: 'not run', runs: 0, failedRuns: 0, metrics: null, ...marks };
  return { verdict, replays: [], bitmap: null };
};

function judgeRuns(assignment: Assignment, build: Build, runner: MazeRunner, options: CheckOptions): Outcome {
  const { solution, replays } = runner;
  const starts = chooseStarts(options.runs ?? CELL_COUNT, options.seed ?? DEFAULT_SEED);
  const borrowed = allowBorrowedRegisters(runner, starts[0]);
  const { survey, warnings } = surveyBothWays(runner, starts, options);
  const { steps, samples, broken } = survey;
  const [runs, failed] = [steps.length, [...survey.failures.values()].flat().length];
  const metrics = {
    instructions: Math.round(steps.reduce((sum, count) => sum + count) / runs),
    peakStackBytes: runner.peakStackBytes,
    peakCallDepth: survey.peakDepth,
    ...sizeOf(solution),
  };

  const canJudgeAlgorithm = !survey.setup.zeros && samples.length >= Math.min(SAMPLE_RUNS, runs);
  if (!canJudgeAlgorithm) broken.add('random').add('recursive');
  const needsNoFindings = options.isCancelled?.() || (options.onlyWhetherPassed && failed > 0);
  const findings = needsNoFindings
    ? []
    : [...clearestAccount(runner, survey), ...(canJudgeAlgorithm ? judgeAlgorithm(runner, survey) : [])];
  const marks = marksFor(
    assignment,
    [
      ...withSuspectWarning(findings, build),
      ...build.findings,
      ...borrowed,
      ...warnings,
      ...(failed === 0 && runs < starts.length ? [tooSlow(solution, metrics.instructions, runs)] : []),
      ...optionThatBSimRefuses(solution),
      ...undocumented(build, solution),
    ],
    broken,
  );
  const firstError = marks.findings.find(isError);
  const passed = failed === 0 && !firstError;
  const summary = summaryOf(passed, runs, failed, starts.length);
  const seed = firstError?.seed ?? null;
  return {
    verdict: { passed, summary, runs, failedRuns: failed, metrics, ...marks },
    replays,
    bitmap: seed === null ? survey.firstMaze : runner.run(startOf(seed), survey.setup).maze,
  };
}

/**
 * Sentinels go into every register, so that an unsaved one shows even where it is loaded with what it held.
 * But a solution that takes its arguments from where `main.asm` happens to leave them works in the course too.
 */
function allowBorrowedRegisters(runner: MazeRunner, start: Start): Finding[] {
  const { harness } = runner;
  const worksWith = (sentinelRegisters: number[]): boolean => {
    harness.sentinelRegisters = sentinelRegisters;
    return failedRuns(runner, [start], {}).workWith({});
  };
  if (worksWith(SENTINEL_REGISTERS)) return [];
  const borrows = worksWith(SPARE_REGISTERS);
  harness.sentinelRegisters = SENTINEL_REGISTERS;
  const evidence = borrows ? new MazeEvidence(runner, start) : undefined;
  const use = evidence && firstUseOfSentinel(evidence);
  if (!use) return [];
  harness.sentinelRegisters = SPARE_REGISTERS;
  const message = `${registerName(use.register)} is read before it is set, and holds the right value only because main.asm left it there.`;
  const remedy = 'Load the arguments from the stack, at BP - 12 to BP - 28.';
  return [evidence.warning('borrowed-register', use.step, message, remedy)];
}

/** A solution must be right with sentinels in the registers, and with the zeros of a real run. */
function surveyBothWays(
  runner: MazeRunner,
  starts: Start[],
  options: CheckOptions,
): { survey: Survey; warnings: Finding[] } {
  const survey = surveyOf(runner, starts, {}, options);
  if (survey.failures.size > 0) return { survey, warnings: [] };
  const few = surveyOf(runner, starts.slice(0, Math.min(RUNS_WITH_ZEROS, survey.steps.length)), {
    zeros: true,
  });
  const differing = starts.find(
    (_, index) => index < few.steps.length && few.steps[index] !== survey.steps[index],
  );
  if (few.failures.size === 0 && !differing) return { survey, warnings: [] };

  const withZeros = surveyOf(runner, starts, { zeros: true }, options);
  if (withZeros.failures.size > 0 || !differing) return { survey: withZeros, warnings: [] };
  const evidence = new MazeEvidence(runner, differing);
  const read = readOfUnsetRegister(evidence);
  return {
    survey,
    warnings: read ? [evidence.toFinding({ ...read, code: 'unset-register' }, 'warning')] : [],
  };
}

/** What is not to be seen in one maze. A solution that has failed is spared the warnings. */
function judgeAlgorithm(runner: MazeRunner, { samples, failures }: Survey): Finding[] {
  const [run] = samples;
  const findings = [
    judgeRandomness(runner, samples),
    judgeRecursion(runner, samples) ?? judgeOrder(runner, run),
  ];
  if (failures.size > 0) return findings.filter((finding) => finding !== undefined).filter(isError);
  return [
    ...findings,
    judgeMovedMaze(runner, run),
    judgeExtremeRandom(runner, run),
    ...unconventionalHelpers(run, () => new MazeEvidence(runner, run)),
  ].filter((finding) => finding !== undefined);
}

function propertyOf({ property, file, line }: Test): Property {
  const known = ALL_PROPERTIES.find((name) => name === property);
  if (known) return known;
  throw new Refusal(
    `${file}:${line}: The maze's judge has no property "${property}". It has ${ALL_PROPERTIES.join(', ')}.`,
  );
}

/** Shares the findings out among the tests. One that fails with no error of its own shows the root cause. */
function marksFor(
  assignment: Assignment,
  found: Finding[],
  broken: Set<Property>,
): Pick<Verdict, 'findings' | 'tests' | 'points' | 'maxPoints'> {
  const findings = errorsFirst(found).map((finding): MazeFinding => ({ startCell: null, ...finding }));
  const tests = assignment.tests.map((test) => {
    const property = propertyOf(test);
    const own = findings.filter(({ code }) => PROPERTIES[property].includes(code));
    const rootCause = broken.has(property) && !own.some(isError) ? findings.filter(isError).slice(0, 1) : [];
    const result = testResult(
      test.name,
      test.points,
      [...rootCause, ...own],
      !broken.has(property) && !own.some(isError),
    );
    return test.hidden ? { ...result, hidden: true } : result;
  });
  return { ...totalOf(tests), tests, findings };
}

/** There are fewer runs than were asked for if they took too long. */
function summaryOf(passed: boolean, runs: number, failed: number, askedRuns: number): string {
  const isCut = runs < askedRuns;
  let which = `${isCut ? 'the first' : 'all'} ${counted(runs, 'run')}`;
  if (runs === 1) which = isCut ? 'the first run' : 'the one run';
  if (failed > 0 && failed < runs) which = `${failed} of ${isCut ? which : counted(runs, 'run')}`;
  if (failed > 0) return `wrong in ${which}`;
  return `a perfect maze in ${which}${passed ? '' : ', but not by the algorithm'}`;
}

/** Our machine has `kalways`, as BSim's has, but the course's BSim can't assemble the line that asks for it. */
function optionThatBSimRefuses(solution: MazeSolution): Finding[] {
  if (!solution.program.options.kalways) return [];
  const jump = solution.ownCodeNamed('JMP').find((wordIndex) => raOf(solution.words[wordIndex]) !== LP);
  const warning = withoutRun({
    severity: 'warning',
    code: 'kalways',
    message: "The solution has the line .options kalways, which the course's BSim refuses.",
    remedy: 'Remove it, and keep a jump in supervisor mode by its address: LONG(0x80000000 + label).',
    ...solution.placeOf(jump ?? solution.entry),
  });
  return [warning];
}

function tooSlow(solution: MazeSolution, instructions: number, runs: number): Finding {
  return withoutRun({
    severity: 'warning',
    code: 'slow',
    message: `A run takes about ${counted(instructions, 'instruction')}, so the check stopped after ${counted(runs, 'run')}.`,
    remedy: 'A usual solution takes about 100,000.',
    ...solution.placeOf(solution.entry),
  });
}
