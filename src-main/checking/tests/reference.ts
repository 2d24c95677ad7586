// What the reference solution does in each run: found by running it, or looked up in a hand-out's record.
import type { Assignment } from '../../assignment/assignment';
import { hashOf } from '../../base/hash';
import { Refusal } from '../../base/refusal';
import type { Mismatch } from '../../script/mismatch';
import { withoutComment } from '../../script/parse';
import { ReferenceValues } from '../../script/reference-values';
import type { ReferenceRun } from '../../script/reference-values';
import type { WrittenStep } from '../../script/written-step';
import { readerOf } from '../build';
import { play } from '../scenario';
import { isError } from '../verdict';
import { buildForTests, referenceFiles } from './build-for-tests';
import { drawsOf, keyOf } from './cases';
import type { Case } from './cases';
import { unpackRecord } from './record';
import type { ParsedTest, TestBench } from './test-bench';

export interface ReferenceResult {
  values: ReferenceRun;
  instructions: number;
  /** The instructions of its longest call or move. */
  longestMove: number;
  /** If the reference itself fails the run: at which step, and how. */
  failure?: { step: WrittenStep | undefined; mismatch: Mismatch | undefined };
}

export interface Reference {
  /** Whether it can answer for any case, and not only for those that were recorded. */
  readonly isLive: boolean;
  /** Where its steps began to use memory. */
  readonly start: number | undefined;
  resultOf(runCase: Case, start: number): ReferenceResult | undefined;
}

/** For one call or move, unless the assignment sets a budget. A lecturer waits for it after each slip into a loop. */
const REFERENCE_BUDGET = 20_000_000;
const MOST_CACHED_PROGRAMS = 4;
const MOST_CACHED_RESULTS = 5000;

/** By the hash of all that a result follows from. Each keystroke of a student asks for the same results again. */
const cache = new Map<string, { bench: TestBench; results: Map<string, ReferenceResult> }>();

/** Gives the reference for each test of one assignment. */
export class References {
  private readonly commonHash: string;
  private cacheKey: string | undefined;

  constructor(private readonly assignment: Assignment) {
    const { main, simulator, given, globals, exempt, records, budget, memory, setup } = assignment;
    const files = Object.entries(given).sort(([a], [b]) => (a < b ? -1 : 1));
    const common = [main, simulator, files, globals, exempt, records, budget, memory, codeOf(setup)];
    this.commonHash = hashOf(JSON.stringify(common));
  }

  /** Changes with all that a test's values follow from, but for the reference's own text. */
  fingerprintOf({ name, seed, repeat, steps }: ParsedTest): string {
    return hashOf(JSON.stringify([this.commonHash, name, seed, repeat, codeOf(steps)])).slice(0, 16);
  }

  /** Undefined if there is no reference, and no record of this very test. */
  of(test: ParsedTest): Reference | undefined {
    const fingerprint = this.fingerprintOf(test);
    if (this.assignment.reference) return this.live(test, fingerprint);
    const record = unpackRecord(this.assignment.recorded?.[fingerprint]);
    return (
      record && { isLive: false, start: record.start, resultOf: (runCase) => record.results[keyOf(runCase)] }
    );
  }

  private live(test: ParsedTest, fingerprint: string): Reference {
    const { bench, results } = this.cached();
    const budget = this.assignment.budget ?? REFERENCE_BUDGET;
    return {
      isLive: true,
      start: bench.startBeside(),
      resultOf(runCase, start) {
        const key = `${fingerprint} ${start} ${keyOf(runCase)}`;
        const known = results.get(key);
        if (known) return known;
        const reference = new ReferenceValues();
        const plan = { seed: runCase.seed, draw: drawsOf(runCase), start, budget, reference };
        const failure = play(bench.harness, () => bench.perform(test, plan));
        const { step, instructions } = bench.interpreter;
        const longestMove = Math.max(bench.interpreter.longestMove, failure ? instructions : 0);
        const mismatch = failure === 'stopped' ? undefined : failure;
        const result = {
          values: reference.run,
          instructions: bench.harness.log.steps,
          longestMove,
          failure: failure && { step, mismatch },
        };
        if (results.size >= MOST_CACHED_RESULTS) results.clear();
        // A shrunk case seldom comes again.
        if (!runCase.choices) results.set(key, result);
        return result;
      },
    };
  }

  private cached(): { bench: TestBench; results: Map<string, ReferenceResult> } {
    const files = referenceFiles(this.assignment);
    this.cacheKey ??= hashOf(this.commonHash + JSON.stringify(files));
    const known = cache.get(this.cacheKey);
    if (known) return known;
    const { build, bench } = buildForTests(this.assignment, readerOf(files));
    if (!bench) {
      const [{ file, line, message }] = build.findings.filter(isError);
      throw new Refusal(`The reference solution does not assemble. private/${file}:${line}: ${message}`);
    }
    const entry = { bench, results: new Map() };
    if (cache.size >= MOST_CACHED_PROGRAMS) cache.clear();
    cache.set(this.cacheKey, entry);
    return entry;
  }
}

function codeOf(steps: WrittenStep[]): string[] {
  return steps.map(({ text }) => withoutComment(text)).filter(Boolean);
}
