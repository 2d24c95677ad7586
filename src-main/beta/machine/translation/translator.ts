import { MEMORY_WORDS, wordIndexOf } from '../../architecture';
import { Opcode, opcodeOf } from '../../instructions';
import { PAST_MEMORY, slotOf } from '../addresses';
import type { Machine } from '../machine';
import { Flag, Watch } from '../observer';
import { blocksOf } from './blocks';
import { generate } from './generate';
import { planRegions } from './plan';
import type { Profile } from './plan';
import { Region } from './region';
import { TUNINGS } from './tuning';
import type { Translation, Tuning } from './tuning';

/** A function that stays in one call gets only V8's slower on-stack replacement code, so no call may last. */
const LONGEST_CALL = { region: 2 ** 13, interpreter: 2 ** 9 };
const MOST_KEPT_REGIONS = 200;
const CODE_WATCHES = Watch.Fetch | Watch.Unaligned;

/** The second execution tier: finds hot code, translates it to JavaScript, and shares the work with the interpreter. */
export class Translator {
  /** Steps that ran in translated code. */
  translatedSteps = 0;
  private interpretedSteps = 0;
  private readonly tuning: Tuning;
  private wait: number;
  private nextTraceAt: number;
  /** Wherever a careful step leads, as a trap does to its vector, is worth an entry. */
  private stepAfterCare = -1;
  private readonly profile: Profile = { hot: new Set(), jumpTargets: new Set(), rewritten: new Set() };

  /** Each entry's index in `regions`, by `slotOf` its PC. Index 0 holds no region. */
  private readonly regionIndexes = new Uint16Array(2 * MEMORY_WORDS);
  private regions: (Region | undefined)[] = [undefined];
  /** What the regions were made from; undefined while there is no translation. */
  private basis: { wordIndexes: number[]; fingerprint: string } | undefined;
  private isTrusted = true;
  /** By their text, so that setting a breakpoint and clearing it again doesn't cost V8's optimised code. */
  private readonly keptRegions = new Map<string, Region>();

  constructor(
    private readonly machine: Machine,
    translation: Translation,
  ) {
    this.tuning = TUNINGS[translation];
    this.wait = this.nextTraceAt = this.tuning.firstWait;
  }

  /** As `interpret`: stops short before an instruction that needs a careful step. */
  run(budget: number): void {
    const { machine, tuning } = this;
    if (budget < tuning.leastBudget) return void machine.interpret(budget, Watch.Fetch);
    if (!this.isTrusted && this.basis && this.basis.fingerprint !== this.fingerprint(this.basis.wordIndexes))
      this.translate();
    this.isTrusted = true;

    for (let left = budget; left > 0;) {
      const region =
        machine.pc & PAST_MEMORY ? undefined : this.regions[this.regionIndexes[slotOf(machine.pc)]];
      if (region && left < region.length) return void machine.interpret(left, Watch.Fetch);
      let done = region?.run(Math.min(left, LONGEST_CALL.region)) ?? 0;
      this.translatedSteps += done;
      if (done === 0) {
        done = this.interpretedSteps < this.nextTraceAt ? this.interpretToEntry(left) : this.traceOneStep();
        if (done === 0) return;
        this.interpretedSteps += done;
      }
      left -= done;
    }
  }

  /** Memory or the watches may have changed behind the translation's back. */
  requireRecheck(): void {
    this.isTrusted = false;
  }

  /** Call before any write that didn't pass the guard of a fast tier. */
  beforeWrite(wordIndex: number): void {
    if ((this.machine.flags[wordIndex] & Flag.Translated) === 0) return;
    this.profile.rewritten.add(wordIndex);
    this.forget();
  }

  private interpretToEntry(budget: number): number {
    const { machine } = this;
    const first = machine.flags[wordIndexOf(machine.pc)] & Flag.Entry ? machine.interpret(1, Watch.Fetch) : 0;
    return (
      first + machine.interpret(Math.min(budget, LONGEST_CALL.interpreter) - first, Watch.Fetch | Flag.Entry)
    );
  }

  private traceOneStep(): number {
    const { machine, profile, tuning } = this;
    const isJump = opcodeOf(machine.nextWord) === Opcode.JMP;
    profile.hot.add(machine.pc);
    if (machine.steps === this.stepAfterCare) profile.jumpTargets.add(machine.pc);
    const done = machine.interpret(1, Watch.Fetch);
    if (done === 0) this.stepAfterCare = machine.steps + 1;
    else if (isJump) profile.jumpTargets.add(machine.pc);

    const traceSteps = tuning.traceSteps + tuning.traceStepsPerInstruction * profile.hot.size;
    if (this.interpretedSteps >= this.nextTraceAt + traceSteps) {
      const worthwhileAt = profile.hot.size * tuning.stepsPerInstruction;
      if (this.interpretedSteps + this.translatedSteps < worthwhileAt) {
        this.nextTraceAt = worthwhileAt - this.translatedSteps;
      } else {
        this.translate();
        this.nextTraceAt = this.interpretedSteps + this.wait;
        this.wait = Math.min(2 * this.wait, tuning.longestWait);
      }
    }
    return done;
  }

  private translate(): void {
    const { machine, keptRegions } = this;
    this.forget();
    if (keptRegions.size > MOST_KEPT_REGIONS) keptRegions.clear();
    const wordIndexes = new Set([...this.profile.hot].map(wordIndexOf));
    for (const plan of planRegions(machine, this.profile, this.tuning.regionSize)) {
      const blocks = blocksOf(plan);
      const generated = generate(machine, blocks);
      const key = `${plan.map(({ pc }) => pc)} ${generated.exits.map(({ pc }) => pc)} ${generated.source}`;
      const region = keptRegions.get(key) ?? new Region(machine, blocks, generated);
      keptRegions.set(key, region);
      this.regions.push(region);
      for (const { pc, isEntry, isRewritten } of plan) {
        wordIndexes.add(wordIndexOf(pc));
        machine.flags[wordIndexOf(pc)] |= (isRewritten ? 0 : Flag.Translated) | (isEntry ? Flag.Entry : 0);
        if (isEntry) this.regionIndexes[slotOf(pc)] = this.regions.length - 1;
      }
    }
    this.basis = { wordIndexes: [...wordIndexes], fingerprint: this.fingerprint([...wordIndexes]) };
  }

  private forget(): void {
    for (const wordIndex of this.basis?.wordIndexes ?? [])
      this.machine.flags[wordIndex] &= ~(Flag.Translated | Flag.Entry);
    this.regionIndexes.fill(0);
    this.regions = [undefined];
    this.basis = undefined;
  }

  /** All that translated code takes for granted. */
  private fingerprint(wordIndexes: number[]): string {
    const { memory, flags, auditsReturns, watchesSupervisorCalls } = this.machine;
    const words = wordIndexes.map(
      (index) => `${flags[index] & Flag.Translated ? memory[index] : ''}/${flags[index] & CODE_WATCHES}`,
    );
    return `${auditsReturns} ${watchesSupervisorCalls} ${words}`;
  }
}
