import type { Assignment } from '../../assignment/assignment';
import { assemble } from '../../beta/assembler/assemble';
import type { ReadSource } from '../../beta/assembler/assemble';
import { lineAssembler } from '../../script/assemble-line';
import { buildSolution, readerOf } from '../build';
import type { Build } from '../build';
import { Solution } from '../solution';
import { TestBench } from './test-bench';

/** A solution as it was built, and a bench for it unless it has errors. */
export interface BuiltSolution {
  build: Build;
  bench: TestBench | undefined;
}

/** `standIns` are used as given files are, in place of the student's. */
export function buildForTests(
  assignment: Assignment,
  readStudentFile: ReadSource,
  standIns: Record<string, string> = {},
): BuiltSolution {
  const { main, optional, skeletons } = assignment;
  const given = { ...assignment.given, ...standIns };
  // The given files may include one that is optional. Without a main file there would be no verdict at all.
  const standIn: ReadSource = (name) =>
    optional.some(({ file }) => file === name) ? readerOf(skeletons)(name) : name === main ? '' : undefined;
  const read: ReadSource = (name) => readStudentFile(name) ?? standIn(name);
  const build = buildSolution({ ...assignment, given }, read);
  if (!build.program) return { build, bench: undefined };
  const assembleLine = lineAssembler(main, readerOf({ ...build.files, ...given }), (readSource) =>
    assemble(main, readSource, { ...assignment, requiredLabels: [] }),
  );
  const solution = new Solution(build.program, Object.keys(build.files));
  return { build, bench: new TestBench(assignment, build, solution, assembleLine) };
}

/** A file that the reference leaves as it is handed out need not be copied into `private/`. */
export function referenceFiles({ skeletons, reference }: Assignment): Record<string, string> {
  return { ...skeletons, ...reference };
}
