import type { Note } from '../../../beta/diagnostic';
import { diagnose } from '../../../maze/diagnosis';
import type { Rig, Run } from '../rig';
import { doesItsWork } from '../rules';
import type { Start } from '../starts';
import { counted } from '../verdict';
import type { Finding } from '../verdict';
import { incompleteBitmap, missingMark, wrongMark } from './bitmap';
import { branchForCall, brokenConvention, misplacedFrame, wrongArguments, wrongReturn } from './calls';
import { earliest, Evidence } from './evidence';
import type { Cause, Incident } from './evidence';
import { failureToReturn, missingReturn, strayWrite } from './execution';
import {
  clobberingCallee,
  FAILURES_TO_CURE,
  miscountedArguments,
  negativeRandom,
  sharedData,
  unsetRegister,
} from './experiments';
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
export function explain(rig: Rig, start: Start, failures: Start[]): Finding[] {
  const evidence = new Evidence(rig, start);
  const convention = brokenConvention(evidence);
  if (doesItsWork(evidence.run)) return convention ? [evidence.toFinding(convention)] : [];

  const symptoms = symptomsOf(evidence);
  const [first] = symptoms;
  const cause = causeOf(evidence, first, failures.slice(0, FAILURES_TO_CURE));
  const root = cause ? withSymptom(evidence, cause, first) : first;

  const incidents = [{ ...root, notes: [...(root.notes ?? []), ...stateAtEnd(evidence.run)] }];
  const result = resultOf(evidence, root, symptoms);
  if (result) incidents.push({ ...result, remedy: 'This may well follow from the error above.', notes: [] });
  // A loop that ends early may well leave its list on the stack.
  const isKnockOn = root.cause === 'neighbour-skipped' && convention?.code === 'stack-imbalance';
  const isOwnMatter = convention && evidence.run.ending === 'return' && !cause && !isKnockOn;
  return [...incidents, ...(isOwnMatter ? [convention] : [])].map((incident) => evidence.toFinding(incident));
}

/** In order of time, but for the ending, which comes last. Never empty for a run that does not do its work. */
function symptomsOf(evidence: Evidence): Incident[] {
  const found = (...finders: ((evidence: Evidence) => Incident | undefined)[]): Incident[] =>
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
  const symptoms = [
    ...new Set([...wrongNext, ...during, ...found(cutOffCells, incompleteBitmap, failureToReturn)]),
  ];
  // A move to a cell that is no neighbour breaks no rule by itself, and is known by what it leads to.
  return symptoms.map((symptom, index) =>
    symptom.cause === 'not-a-neighbour' && symptoms[index + 1]
      ? withSymptom(evidence, { ...symptom, code: undefined }, symptoms[index + 1])
      : symptom,
  );
}

function causeOf(evidence: Evidence, first: Incident, failures: Start[]): Cause | undefined {
  const proved =
    miscountedArguments(evidence, failures) ??
    clobberingCallee(evidence, failures) ??
    unsetRegister(evidence, failures) ??
    sharedData(evidence, failures) ??
    negativeRandom(evidence, failures);
  if (proved) return proved;

  const guess = doorOutsideMaze(evidence) ?? likelyCause(evidence, first);
  // Once a store has changed the code, what runs is no longer what the student wrote.
  const { strayStore } = evidence.run;
  const isGarbled = strayStore && evidence.solution.isInstruction(strayStore.target);
  return isGarbled && guess && guess.step > strayStore.step ? undefined : guess;
}

function likelyCause(evidence: Evidence, first: Incident): Cause | undefined {
  const derailment = earliest<Cause>([
    branchForCall(evidence),
    wrongReturn(evidence),
    missingReturn(evidence),
    misplacedFrame(evidence),
    wrongArguments(evidence),
  ]);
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

function withSymptom(evidence: Evidence, cause: Cause, symptom: Incident): Incident {
  if (cause.code) return { ...cause, code: cause.code };
  const note = evidence.noteAt(symptom.step, `As a result: ${symptom.message}`);
  return { cells: symptom.cells, ...cause, code: symptom.code, notes: [...(cause.notes ?? []), note] };
}

/** The one consequence worth a finding: that the run never came back, or else what is wrong with its maze. */
function resultOf({ run }: Evidence, root: Incident, symptoms: Incident[]): Incident | undefined {
  const isAboutShape = ({ code }: Incident): boolean => ['cycle', 'unreachable', 'outer-wall'].includes(code);
  let result = symptoms.at(-1);
  if (run.ending === 'return') result = isAboutShape(root) ? undefined : symptoms.find(isAboutShape);
  return result?.code === root.code ? undefined : result;
}

function stateAtEnd({ maze, ending, mazeStores }: Run): Note[] {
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
