// How strong an assignment's tests are: which small faults in the reference they let pass.
import isEqual from 'fast-deep-equal/es6';
import { PRIVATE_FOLDER } from '../../assignment/assignment';
import type { Assignment } from '../../assignment/assignment';
import { inParallel } from '../../base/in-parallel';
import { Refusal } from '../../base/refusal';
import { buildSolution, readerOf } from '../../checking/build';
import { referenceFiles } from '../../checking/tests/build-for-tests';
import { checkSolution } from '../check-solution';
import { faultsIn, withFault } from './faults';
import type { Fault } from './faults';

/** `void`: the text no longer assembles, or gives the very same program. */
export type FaultResult = 'noticed' | 'unnoticed' | 'void';

export interface Strength {
  /** How many were tried, the void ones aside. */
  faults: number;
  noticed: number;
  /** In the order of the text. Files are named from the assignment's folder. */
  unnoticed: Fault[];
}

export interface StrengthSetup {
  jobs: number;
  /** Runs `tryFault`, on another thread. */
  tryFault(fault: Fault): Promise<FaultResult>;
  onProgress(done: number, total: number): void;
}

/** The reference must pass: with one that fails, every fault would seem to be noticed. */
export async function measureStrength(
  assignment: Assignment,
  { jobs, tryFault, onProgress }: StrengthSetup,
): Promise<Strength> {
  if (!assignment.reference)
    throw new Refusal(
      `"${assignment.title}" has no reference solution in ${PRIVATE_FOLDER} to put faults into.`,
    );
  const { assembly } = buildSolution(assignment, readerOf(referenceFiles(assignment)));
  const faults = Object.entries(assignment.reference)
    .filter(([file]) => assembly.files.includes(file) && !Object.hasOwn(assignment.given, file))
    .flatMap(([file, text]) => faultsIn(file, text, assembly.outline.dialect));

  const results = new Map<Fault, FaultResult>();
  await inParallel(faults, jobs, async (fault) => {
    results.set(fault, await tryFault(fault));
    onProgress(results.size, faults.length);
  });

  const having = (result: FaultResult): Fault[] => faults.filter((fault) => results.get(fault) === result);
  return {
    faults: faults.length - having('void').length,
    noticed: having('noticed').length,
    unnoticed: having('unnoticed').map((fault) => ({ ...fault, file: PRIVATE_FOLDER + fault.file })),
  };
}

export function tryFault(assignment: Assignment, fault: Fault): FaultResult {
  const sound = referenceFiles(assignment);
  const faulty = readerOf({ ...sound, [fault.file]: withFault(sound[fault.file], fault) });
  const [before, after] = [readerOf(sound), faulty].map(
    (read) => buildSolution(assignment, read).program?.image,
  );
  if (!after || isEqual(before, after)) return 'void';
  return checkSolution(assignment, faulty, { onlyWhetherPassed: true }).verdict.passed
    ? 'unnoticed'
    : 'noticed';
}
