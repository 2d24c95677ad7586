import type { Assignment } from '../../assignment/assignment';
import { writeHandoutFile } from '../../assignment/handout-file';
import { Refusal } from '../../base/refusal';
import { casesFrom, firstSeedOf, keyOf, smallCasesOf } from './cases';
import { MOST_RECORD_BYTES, packRecord } from './record';
import type { TestRecord } from './record';
import { References } from './reference';
import type { Reference, ReferenceResult } from './reference';
import { parseTest } from './test-bench';
import type { ParsedTest } from './test-bench';
import { BUDGET_FACTOR, LEAST_BUDGET } from './trial';

/** Small cases are recorded until they have taken this many characters, before packing. */
const ROOM_FOR_SMALL_CASES = 300_000;

/**
 * The text of a hand-out's `handout.json`: the given files, and what the reference gives in the public tests. Whether
 * the reference passes is for the caller to check first.
 */
export function handoutFileOf(assignment: Assignment): string {
  const { given, reference, recorded = {}, judge } = assignment;
  if (!reference || judge) return writeHandoutFile({ given, recorded });
  const references = new References(assignment);
  const tests = assignment.tests.filter(({ hidden }) => !hidden).map((test) => parseTest(test, assignment));
  const records = tests.map((test) => [
    references.fingerprintOf(test),
    recordOf(test, references.of(test) as Reference),
  ]);
  return writeHandoutFile({ given, recorded: Object.fromEntries(records) });
}

function recordOf(test: ParsedTest, reference: Reference): string {
  const { start = 0 } = reference;
  const results: TestRecord['results'] = {};
  const refuse = (reason: string): Refusal => new Refusal(`${test.file}:${test.line}: ${reason}`);
  // A count that is too small to raise a budget is left out.
  const brief = ({ values, instructions, longestMove }: ReferenceResult): ReferenceResult => ({
    values,
    instructions,
    longestMove: BUDGET_FACTOR * longestMove > LEAST_BUDGET ? longestMove : 0,
  });

  for (const runCase of casesFrom(firstSeedOf(test), test.repeat)) {
    const result = reference.resultOf(runCase, start);
    if (!result || result.failure) throw refuse(`The reference solution fails the test "${test.name}".`);
    results[keyOf(runCase)] = brief(result);
  }
  let room = test.needs.reference && test.needs.draws ? ROOM_FOR_SMALL_CASES : 0;
  for (const smallCase of smallCasesOf(test)) {
    const result = room > 0 && reference.resultOf(smallCase, start);
    if (!result || result.failure) continue;
    results[keyOf(smallCase)] = brief(result);
    room -= JSON.stringify(result.values).length;
  }
  const packed = packRecord({ start, results });
  if (packed) return packed;
  throw refuse(
    `The test compares more than ${MOST_RECORD_BYTES / 2 ** 20} MB of values. Lower its "repeat", or hide it.`,
  );
}
