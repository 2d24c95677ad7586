import type { Note } from '../../../beta/diagnostic';
import { counted } from '../../../base/counted';
import { firstMistakeInCalling } from '../../../checking/explain/calls';
import { failureToReturn } from '../../../checking/explain/endings';
import { earliest } from '../../../checking/explain/evidence';
import { EXPERIMENT_STEP_LIMIT, FAILURES_TO_CURE, provedCause } from '../../../checking/explain/experiments';
import type { FailedRuns } from '../../../checking/explain/experiments';
import { brokenConvention } from '../../../checking/explain/registers';
import type { RunSetup } from '../../../checking/run-log';
import { diagnose } from '../../diagnosis';
import type { MazeFinding } from '../../finding';
import { CELL_COUNT } from '../../layout';
import { doesItsWork } from '../rules';
import type { MazeRun, MazeRunner } from '../runner';
import type { Start } from '../starts';
import { incompleteBitmap, missingMark, wrongMark } from './bitmap';
import { strayWrite, wrongArguments } from './contract';
import { MazeEvidence } from './evidence';
import type { MazeCause, MazeIncident } from './evidence';
import {
  mirroredBytes,
  doorOutsideMaze,
  shiftedDoors,
  swappedDirections,
  wordOffsetInMaze,
  wordOffsetInTable,
} from './habits';
import { closedDoor, cutOffCells, lookPastBorder, revisit, wrongMove } from './route';
import { cycle, damagedWall, halfOpenDoor, misplacedDoor, wideMask } from './walls';

/**
 * The errors of one failed run: the root cause, then at most what came of it in the end, then a broken calling
 * convention if that is a matter of its own. `failures` are the starts of all the runs that failed likewise.
 */
export function explain(runner: MazeRunner, start: Start, failures: Start[], setup: RunSetup): MazeFinding[] {
  const evidence = new MazeEvidence(runner, start, setup);
  const convention = brokenConvention(evidence);
  if (doesItsWork(evidence.run)) return convention ? [evidence.toFinding(convention)] : [];

  const symptoms = symptomsOf(evidence);
  const [first] = symptoms;
  const cause = causeOf(evidence, first, failedRuns(runner, failures.slice(0, FAILURES_TO_CURE), setup));
  const root = cause ? evidence.withSymptom(cause, first) : first;

  const incidents = [{ ...root, notes: [...(root.notes ?? []), ...stateAtEnd(evidence.run)] }];
  const result = resultOf(evidence, root, symptoms);
  if (result) incidents.push({ ...result, remedy: 'This may well follow from the error above.', notes: [] });
  // A loop that ends early may well leave its list on the stack.
  const isKnockOn = root.cause === 'neighbour-skipped' && convention?.code === 'stack-imbalance';
  const isOwnMatter = convention && evidence.run.ending === 'return' && !cause && !isKnockOn;
  return [...incidents, ...(isOwnMatter ? [convention] : [])].map((incident) => evidence.toFinding(incident));
}

/** In order of time, but for the ending, which comes last. Never empty for a run that does not do its work. */
export function symptomsOf(evidence: MazeEvidence): MazeIncident[] {
  const found = (...finders: ((evidence: MazeEvidence) => MazeIncident | undefined)[]): MazeIncident[] =>
    finders.flatMap((find) => find(evidence) ?? []);
  const drawing = found(wideMask, damagedWall, misplacedDoor, halfOpenDoor, cycle);
  const route = found(wrongMove, revisit);
  // Where something else was drawn, a door that stays closed is only the other half of that.
  const isMisdrawn = drawing.some(({ code }) => code !== 'cycle');
  const others = found(wrongMark, missingMark, strayWrite, ...(isMisdrawn ? [] : [closedDoor]));
  const during = [...drawing, ...others, ...route].sort((a, b) => a.step - b.step);

  // A door is opened just before the move through it, so a wrong move is the cause of what directly precedes it.
  const nextMove = evidence.moves.find(({ step }) => step >= during[0]?.step);
  const wrongNext = route.filter(({ step }) => step === nextMove?.step && during[0].code !== 'visited');
  const symptoms = [...new Set([...wrongNext, ...during, ...found(cutOffCells, incompleteBitmap, ending)])];
  // A move to a cell that is no neighbour breaks no rule by itself, and is known by what it leads to.
  return symptoms.map((symptom, index) =>
    symptom.cause === 'not-a-neighbour' && symptoms[index + 1]
      ? evidence.withSymptom({ ...symptom, code: undefined }, symptoms[index + 1])
      : symptom,
  );
}

function causeOf(evidence: MazeEvidence, first: MazeIncident, failures: FailedRuns): MazeCause | undefined {
  const proved = provedCause(evidence, failures);
  if (proved) return proved;

  const guess = doorOutsideMaze(evidence) ?? likelyCause(evidence, first);
  // Once a store has changed the code, what runs is no longer what the student wrote.
  const { strayStore } = evidence.run;
  const isGarbled = strayStore && evidence.solution.isInstruction(strayStore.target);
  return isGarbled && guess && guess.step > strayStore.step ? undefined : guess;
}

function likelyCause(evidence: MazeEvidence, first: MazeIncident): MazeCause | undefined {
  const derailment = earliest<MazeCause>([firstMistakeInCalling(evidence), wrongArguments(evidence)]);
  // What is only found at the end may have begun at any time, and wrong arguments make the moves meaningless.
  const isTimeless =
    first.code === 'no-return' || ['neighbour-skipped', 'misplaced-door'].includes(first.cause ?? '');
  if (derailment && (derailment.step <= first.step || isTimeless)) return derailment;
  return (
    shiftedDoors(evidence) ??
    swappedDirections(evidence) ??
    mirroredBytes(evidence) ??
    wordOffsetInMaze(evidence) ??
    wordOffsetInTable(evidence) ??
    (first.code === 'fault' ? lookPastBorder(evidence) : undefined)
  );
}

function ending(evidence: MazeEvidence): MazeIncident | undefined {
  const { mazeStores, visitedStores } = evidence.run;
  return failureToReturn(evidence, {
    // No path through the maze needs more than 256 calls and their helpers.
    runawayDepth: 600,
    firstWrongDepth: CELL_COUNT,
    recursionRemedy:
      'Recurse only into a cell that is unvisited, and mark each cell before going on from it.',
    progressSteps: [...mazeStores, ...visitedStores]
      .filter(({ before, after }) => before !== after)
      .map(({ step }) => step),
  });
}

export function failedRuns(runner: MazeRunner, starts: Start[], setup: RunSetup): FailedRuns {
  return {
    count: starts.length,
    workWith: (change) =>
      starts.every((start) =>
        doesItsWork(runner.run(start, { ...setup, stepLimit: EXPERIMENT_STEP_LIMIT, ...change })),
      ),
  };
}

/** The one consequence worth a finding: that the run never came back, or else what is wrong with its maze. */
function resultOf(
  { run }: MazeEvidence,
  root: MazeIncident,
  symptoms: MazeIncident[],
): MazeIncident | undefined {
  const isAboutShape = ({ code }: MazeIncident): boolean =>
    ['cycle', 'unreachable', 'outer-wall'].includes(code);
  let result = symptoms.at(-1);
  if (run.ending === 'return') result = isAboutShape(root) ? undefined : symptoms.find(isAboutShape);
  return result?.code === root.code ? undefined : result;
}

function stateAtEnd({ maze, ending, mazeStores }: MazeRun): Note[] {
  const { cycles, regions, halfOpenDoors, damage } = diagnose(maze);
  const flaws = [
    cycles.length > 0 && counted(cycles.length, 'cycle'),
    regions.length > 1 && halfOpenDoors.length === 0 && counted(regions.length, 'separate region'),
    halfOpenDoors.length > 0 && counted(halfOpenDoors.length, 'half-open door'),
    damage.length > 0 && counted(damage.length, 'damaged byte'),
  ].filter(Boolean);
  if (ending !== 'return' || mazeStores.length === 0 || flaws.length === 0) return [];
  return [{ message: `This run's maze ends with ${flaws.join(', ')}.` }];
}
