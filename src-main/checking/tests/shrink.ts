// Makes a failing random input small, by trying others that draw fewer and plainer numbers.
import { smallCasesOf } from './cases';
import type { Case } from './cases';
import type { Failure, Trial } from './trial';

/** Counted, not timed, so that a check always gives the same result. */
const MOST_ATTEMPTS = 250;
const MOST_WORK = 100_000;
/** For a try of an input on which the solution never returns. The best one is then given the whole budget. */
const SHORT_BUDGET = 20_000;
const FIRST_FEW = 4;

const sizeOf = ({ choices }: Failure): number =>
  choices.reduce((sum, choice) => sum + 64 + Math.log2(1 + Math.abs(choice) + (choice < 0 ? 0.5 : 0)), 0);

export function shrink(trial: Trial, failure: Failure): Failure {
  // An input that is too slow for its budget is so because it is large.
  if (failure.choices.length === 0 || failure.mismatch?.code === 'too-slow') return failure;
  const shrinker = new Shrinker(trial, failure);
  shrinker.trySmallCases();
  if (trial.takesAnyCase) shrinker.simplifyChoices();
  const { best } = shrinker;
  return best.isOutOfTime && best !== failure ? (trial.run(best.runCase, best.zeros) ?? failure) : best;
}

class Shrinker {
  private attempts = 0;
  private lastWork: number;
  /** Then it is the reference that is being checked. */
  private readonly mayReferenceFail: boolean;

  constructor(
    private readonly trial: Trial,
    public best: Failure,
  ) {
    this.lastWork = trial.work + (best.isOutOfTime ? MOST_WORK / 16 : MOST_WORK);
    this.mayReferenceFail = trial.referenceResult(best.runCase)?.failure !== undefined;
  }

  private get hasEffortLeft(): boolean {
    return this.attempts < MOST_ATTEMPTS && this.trial.work < this.lastWork;
  }

  /** A hand-out has the reference's values for these, and for no other. */
  trySmallCases(): void {
    let reachFound = Infinity;
    for (const smallCase of smallCasesOf(this.trial.test)) {
      if ((smallCase.reach ?? 0) > reachFound && (this.trial.takesAnyCase || this.best.choices.length < 8))
        return;
      if (this.attempt(smallCase)) reachFound = Math.min(reachFound, smallCase.reach ?? 0);
    }
  }

  simplifyChoices(): void {
    for (let before; before !== this.best && this.hasEffortLeft;) {
      before = this.best;
      // The first number is often a length.
      this.lower(0);
      for (
        let length = this.best.choices.length >> 1;
        length > 0;
        length = length > 4 ? length >> 1 : length - 1
      )
        this.deleteStretches(length);
      for (let index = 0; index < this.best.choices.length; index++) this.lower(index);
    }
  }

  private deleteStretches(length: number): void {
    for (let start = this.best.choices.length - length; start >= 0 && this.hasEffortLeft; start -= length) {
      const rest = this.best.choices.filter((_, index) => index < start || index >= start + length);
      // One of the first numbers may be the length of an array that takes up the others.
      const { choices } = this.best;
      const at = choices
        .slice(0, Math.min(start, FIRST_FEW))
        .findIndex((choice) => Math.abs(choices.length - choice) <= FIRST_FEW);
      const isShorter =
        at >= 0 &&
        this.attemptChoices(rest.map((choice, index) => (index === at ? choice - length : choice)));
      if (!isShorter) this.attemptChoices(rest);
    }
  }

  /** Halves the way to 0. */
  private lower(index: number): void {
    const change = (value: number): boolean =>
      this.attemptChoices(this.best.choices.map((choice, other) => (other === index ? value : choice)));
    if (!this.hasEffortLeft || !this.best.choices[index] || change(0) || change(1)) return;
    for (let passing = 0; Math.abs(this.best.choices[index] - passing) > 1 && this.hasEffortLeft;) {
      const middle = Math.trunc((this.best.choices[index] + passing) / 2);
      if (!change(middle)) passing = middle;
    }
  }

  private attemptChoices(choices: number[]): boolean {
    return this.attempt({ seed: this.best.runCase.seed, choices });
  }

  /** Takes the case if it is smaller, and fails at the same step in the same way. */
  private attempt(runCase: Case): boolean {
    const { trial, best } = this;
    if (!this.hasEffortLeft) return false;
    this.attempts++;
    if (!trial.takesAnyCase && !trial.referenceResult(runCase)) return false;
    const failure = trial.run(runCase, best.zeros, SHORT_BUDGET);
    if (this.mayReferenceFail) this.lastWork -= (trial.referenceResult(runCase)?.instructions ?? 0) >> 6;
    const isBetter =
      failure !== undefined &&
      failure.step === best.step &&
      failure.mismatch?.code === best.mismatch?.code &&
      failure.isOutOfTime === best.isOutOfTime &&
      sizeOf(failure) < sizeOf(best) &&
      (this.mayReferenceFail || !trial.referenceResult(runCase)?.failure);
    if (isBetter) this.best = failure;
    return isBetter;
  }
}
