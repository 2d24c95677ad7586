import type { Assignment, Test } from '../../assignment/assignment';
import type { ReadSource } from '../../beta/assembler/assemble';
import { play } from '../scenario';
import type { Replay } from '../verdict';
import { buildForTests } from './build-for-tests';
import { firstSeedOf } from './cases';
import { References } from './reference';
import { parseTest } from './test-bench';
import { Trial } from './trial';

/** A test's first run, up to its end or its failure. Undefined if the solution does not assemble. */
export function replayOfTest(
  assignment: Assignment,
  readStudentFile: ReadSource,
  written: Test,
): Replay | undefined {
  const { bench } = buildForTests(assignment, readStudentFile);
  if (!bench) return undefined;
  const test = parseTest(written, assignment);
  const trial = new Trial(assignment, test, bench, new References(assignment).of(test));
  play(bench.harness, trial.scenario({ seed: firstSeedOf(test) }));
  const { replay, log } = bench.harness;
  return { ...replay, endStep: log.steps, program: bench.interpreter.annotate(replay.program) };
}
