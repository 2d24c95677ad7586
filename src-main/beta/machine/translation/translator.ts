import { Opcode, opcodeOf } from '../../instructions';
import { Control, ENTRIES_START, ENTRY_SLOTS, RUN_WORDS, RUNS_START } from '../layout';
import type { Machine } from '../machine';
import { Flag, Watch } from '../observer';
import { compile, entrySlotOf, hasCompiledBefore } from './compile';
import type { CompiledCode } from './compile';
import { Coverage, Seen } from './coverage';
import { NO_ENTRY } from './region-code';
import { MOST_RECORDED_STEPS, retireRuns } from './runs';
import { TUNINGS } from './tuning';
import type { Translation, Tuning } from './tuning';

/** V8 swaps in optimised code only between calls, so no call may last. */
const LONGEST_CALL = { translated: 2 ** 18, interpreted: 2 ** 9 };
/** A word that the fast tiers stop at this often, between two looks, gets an entry. */
const STOPS_FOR_ENTRY = 16;
/** A careful step, or one that timing models take singly, costs about as much as so many plain ones. */
const SINGLE_STEP_COST = 16;

/** The second execution tier: translates the code that runs to WebAssembly, and shares the work with the interpreter. */
export class Translator {
  /** Steps that ran in translated code. */
  translatedSteps = 0;
  readonly coverage: Coverage;
  private readonly tuning: Tuning;
  /** The id of the entry at each `entrySlotOf`. */
  private readonly entries: Uint16Array;
  private readonly runs: Int32Array;
  /** Whether the code is written to record its runs. */
  private recordsRuns = false;
  private code: CompiledCode | undefined;
  private needsRecheck = false;
  private translatedSupervisorCalls = false;
  private readonly stops = new Map<number, number>();

  /** Steps to interpret between two looks at what has run, and until the next. */
  private wait: number;
  private untilLook: number;
  private translatedAtLook = 0;
  private interpretedSinceTranslation = 0;

  constructor(
    private readonly machine: Machine,
    private readonly memory: WebAssembly.Memory | undefined,
    translation: Translation,
  ) {
    this.coverage = new Coverage(machine.mmu, machine.memory);
    this.tuning = TUNINGS[memory ? translation : 'never'];
    this.entries = new Uint16Array(machine.memory.buffer, ENTRIES_START, ENTRY_SLOTS);
    this.runs = new Int32Array(machine.memory.buffer, RUNS_START, RUN_WORDS);
    this.wait = this.tuning.wait;
    this.untilLook = hasCompiledBefore() ? this.tuning.firstWait : this.tuning.coldFirstWait;
  }

  /** As `interpret`: stops short before an instruction that needs a careful step. */
  run(budget: number): void {
    const { machine } = this;
    if (machine.steps === 0) this.coverage.noteArrival(machine.pc);
    if (budget < this.tuning.leastBudget) return void machine.interpret(budget, Watch.Fetch);
    this.prepare(false);

    const end = machine.steps + budget;
    while (machine.steps < end) {
      if (this.code && !this.runTranslated(this.code, end))
        return void machine.interpret(end - machine.steps, Watch.Fetch);
      if (machine.interrupts !== 0 && machine.pc >= 0) return;
      const most = Math.min(end - machine.steps, this.untilLook, LONGEST_CALL.interpreted);
      const done = machine.interpret(most, Watch.Fetch | Flag.Entry);
      this.countInterpreted(done);
      if (done < most && (done === 0 || (machine.flags[machine.pcWord] & Flag.Entry) === 0))
        return this.noteCarefulStep();
    }
  }

  /** Runs translated code alone, and retires its runs. False if it took no step, which is then the caller's to take. */
  runRecorded(end: number): boolean {
    const { machine } = this;
    const start = machine.steps;
    if (start === 0) this.coverage.noteArrival(machine.pc);
    if (end - start < this.tuning.leastBudget || (machine.interrupts !== 0 && machine.pc >= 0)) return false;
    this.prepare(true);
    if (this.code) this.runTranslated(this.code, end);
    if (machine.steps === start) this.countInterpreted(SINGLE_STEP_COST);
    return machine.steps > start;
  }

  /** Memory or the watches may have changed, so the translation must be checked before it runs again. */
  requireRecheck(): void {
    this.needsRecheck = true;
  }

  /** Call before any write that didn't pass the guard of a fast tier. */
  beforeWrite(wordIndex: number): void {
    if ((this.machine.flags[wordIndex] & Flag.Translated) === 0) return;
    this.coverage.note(wordIndex, Seen.Rewritten);
    this.discard();
  }

  private prepare(recordsRuns: boolean): void {
    if (recordsRuns !== this.recordsRuns) this.discard();
    this.recordsRuns = recordsRuns;
    if (this.needsRecheck) this.recheck();
  }

  private countInterpreted(steps: number): void {
    this.untilLook -= steps;
    this.interpretedSinceTranslation += steps;
    if (this.untilLook <= 0) this.look();
  }

  /** Runs for as long as translated code can. False if it stopped because `end` is near. */
  private runTranslated({ run, exits }: CompiledCode, end: number): boolean {
    const { machine } = this;
    const { control, pc, mmu } = machine;
    let entryId =
      (pc << 1) >>> 3 < mmu.reachableWords(pc) ? this.entries[entrySlotOf(pc, machine.pcWord)] : NO_ENTRY;
    control[Control.Interrupts] = machine.interrupts;
    const longestCall = this.recordsRuns ? MOST_RECORDED_STEPS : LONGEST_CALL.translated;
    while (entryId !== NO_ENTRY) {
      const budget = Math.min(end - machine.steps, longestCall);
      control[Control.Pc] = machine.pc;
      control[Control.StepsLeft] = budget;
      control[Control.LastCycle] = machine.cycles + budget;
      const outcome = run(entryId);
      const exit = outcome === NO_ENTRY ? undefined : exits[~outcome];
      const done = budget - control[Control.StepsLeft] + (exit ? exit.unpaidSteps : 0);
      machine.pc = exit ? exit.pc : control[Control.Pc];
      machine.steps += done;
      this.translatedSteps += done;
      if (this.recordsRuns) retireRuns(machine, this.runs, exit?.unrecordedSteps ?? 0);
      if (!exit) this.noteMiss();
      entryId = exit ? exit.entryId : NO_ENTRY;
      if (entryId !== NO_ENTRY && budget < longestCall) return false;
    }
    return true;
  }

  /** Translated code has jumped to a word that has no entry, or none for the present bounds. */
  private noteMiss(): void {
    const { machine, coverage } = this;
    const { pcWord } = machine;
    if (machine.mmu.relocates(machine.pc)) coverage.noteBounds();
    coverage.noteArrival(machine.pc);
    if (machine.flags[pcWord] & Flag.Translated && this.stopsOftenAt(pcWord))
      coverage.note(pcWord, Seen.Entry);
  }

  /** With entries at a watched store and after it, no other instruction is interpreted for its sake. */
  private noteCarefulStep(): void {
    const { memory, pcWord } = this.machine;
    this.countInterpreted(SINGLE_STEP_COST);
    if (opcodeOf(memory[pcWord]) !== Opcode.ST || !this.stopsOftenAt(pcWord)) return;
    this.coverage.note(pcWord, Seen.Entry);
    this.coverage.note(pcWord + 1, Seen.Entry);
  }

  private stopsOftenAt(wordIndex: number): boolean {
    if (this.coverage.seen[wordIndex] & Seen.Entry) return false;
    const stops = (this.stops.get(wordIndex) ?? 0) + 1;
    this.stops.set(wordIndex, stops);
    return stops >= STOPS_FOR_ENTRY;
  }

  /** Translates, if the interpreter has spent long enough on code that a new translation would take over. */
  private look(): void {
    const { coverage, tuning, wait } = this;
    const isBusy = wait > tuning.interpretedShare * (this.translatedSteps - this.translatedAtLook);
    this.translatedAtLook = this.translatedSteps;
    this.stops.clear();
    const isDue = this.interpretedSinceTranslation >= tuning.stepsPerInstruction * coverage.instructionCount;
    if (isBusy && isDue && (coverage.hasNews || !this.code)) {
      this.translate();
      this.wait = Math.min(2 * wait, tuning.longestWait);
    } else if (!this.code) {
      // Much of a large program may have run only once.
      coverage.forgetArrivals();
    }
    this.untilLook = this.wait;
  }

  private translate(): void {
    const { machine, coverage, memory } = this;
    this.discard();
    coverage.watchedWords.clear();
    this.code = memory && compile(machine, memory, coverage, this.tuning.regionSize);
    coverage.hasNews = false;
    this.interpretedSinceTranslation = 0;
    this.translatedSupervisorCalls = !machine.watchesSupervisorCalls;
    if (!this.code) return;
    for (const { wordIndex } of this.code.nodes)
      if ((coverage.seen[wordIndex] & Seen.Rewritten) === 0) machine.flags[wordIndex] |= Flag.Translated;
    this.code.entrySlots.forEach((slot, entryId) => {
      if (entryId === NO_ENTRY) return;
      this.entries[slot] ||= entryId;
      machine.flags[slot & 0xffff] |= Flag.Entry;
    });
  }

  /** Discards a translation that takes something for granted which no longer holds. */
  private recheck(): void {
    const { memory, flags, watchesSupervisorCalls } = this.machine;
    this.needsRecheck = false;
    let isValid = !(this.translatedSupervisorCalls && watchesSupervisorCalls);
    for (const { wordIndex, word } of this.code?.nodes ?? []) {
      if (flags[wordIndex] & Watch.Fetch) isValid = false;
      if (memory[wordIndex] !== word) this.beforeWrite(wordIndex);
    }
    if (!isValid) this.discard();
    for (const wordIndex of this.coverage.watchedWords) {
      const isCall = opcodeOf(memory[wordIndex]) === Opcode.SVC;
      if (!(flags[wordIndex] & Watch.Fetch) && !(isCall && watchesSupervisorCalls))
        this.coverage.hasNews = true;
    }
  }

  private discard(): void {
    if (!this.code) return;
    const { flags } = this.machine;
    for (const { wordIndex } of this.code.nodes) flags[wordIndex] &= ~(Flag.Translated | Flag.Entry);
    for (const slot of this.code.entrySlots.slice(1)) this.entries[slot] = NO_ENTRY;
    this.code = undefined;
  }
}
