import { MEMORY_WORDS } from '../architecture';
import { RUN_RECORD_LENGTH } from '../machine/timing-model';
import type { RetiredStep, TimingModel } from '../machine/timing-model';
import { WordKind } from '../program';
import type { Program } from '../program';
import { Cache } from './cache';
import type { CacheSettings } from './cache';
import { Pipeline } from './pipeline';
import type { PipelineMode } from './pipeline';
import { ProcedureCosts } from './procedure-costs';
import type { ProcedureCost, ProcedureCostsState } from './procedure-costs';

/** What to count, and on which pipeline or cache. */
export type ProfileSettings =
  | { cost: 'instructions' }
  | { cost: 'stalls'; mode: PipelineMode }
  | { cost: 'misses'; cache: CacheSettings };

export type ProfileCost = ProfileSettings['cost'];

export interface ProfileCounts {
  total: number;
  /** By word index, as far as the program's last instruction. */
  byWord: Float64Array;
  procedures: ProcedureCost[];
}

interface ProfileState extends ProcedureCostsState {
  total: number;
  byWord: Float64Array;
  meter: object | undefined;
}

/** Adds up a cost by instruction and by procedure. The machine must track calls. */
export class Profile implements TimingModel<ProfileState, ProfileCounts> {
  private total = 0;
  /** When instructions are counted, each word holds the difference from the word before, so that a run costs two writes. */
  private readonly byWord = new Float64Array(MEMORY_WORDS + 1);
  private codeWords = 0;
  private readonly procedures = new ProcedureCosts();
  /** A cache needs the address of each access, which runs don't give. */
  readonly retireRuns: TimingModel['retireRuns'];

  private readonly meter: Pipeline | Cache | undefined;

  constructor(readonly settings: ProfileSettings) {
    if (settings.cost === 'stalls') this.meter = new Pipeline(settings.mode);
    if (settings.cost === 'misses') this.meter = new Cache(settings.cache);
    else this.retireRuns = this.addRuns;
  }

  reset(program: Program): void {
    this.total = 0;
    this.byWord.fill(0);
    this.codeWords = program.wordKinds.lastIndexOf(WordKind.Instruction) + 1;
    this.procedures.reset();
    this.meter?.reset(program);
  }

  retire(step: Readonly<RetiredStep>): void {
    const { meter, byWord } = this;
    const { wordIndex } = step;
    const before = this.metered;
    meter?.retire(step);
    const cost = meter ? this.metered - before : 1;
    byWord[wordIndex] += cost;
    if (!meter) byWord[wordIndex + 1]--;
    this.procedures.reach(wordIndex, this.total);
    this.total += cost;
    if (step.resumedCalls) this.procedures.resume(step.resumedCalls, this.total);
    this.procedures.settle(step.callDepth, this.total);
  }

  private get metered(): number {
    const { meter } = this;
    return meter instanceof Pipeline ? meter.stalls : (meter?.misses ?? 0);
  }

  private addRuns(memory: Int32Array, records: Int32Array, length: number): void {
    const { byWord, procedures } = this;
    const pipeline = this.meter as Pipeline | undefined;
    let { total } = this;
    for (let at = 0; at < length; at += RUN_RECORD_LENGTH) {
      const first = records[at];
      const count = records[at + 1] >> 1;
      procedures.reach(first, total);
      if (pipeline) {
        pipeline.issue(memory, first, count, records[at + 1] & 1, byWord);
        total = pipeline.stalls;
      } else {
        byWord[first]++;
        byWord[first + count]--;
        total += count;
      }
      procedures.settle(records[at + 2], total);
    }
    this.total = total;
  }

  report(): ProfileCounts {
    const byWord = this.byWord.slice(0, this.codeWords);
    if (!this.meter) for (let index = 1; index < byWord.length; index++) byWord[index] += byWord[index - 1];
    return { total: this.total, byWord, procedures: this.procedures.report(this.total) };
  }

  save(): ProfileState {
    const { total, meter } = this;
    return {
      ...this.procedures.save(),
      total,
      byWord: this.byWord.slice(0, this.codeWords),
      meter: meter?.save(),
    };
  }

  restore(state: ProfileState): void {
    this.total = state.total;
    this.byWord.set(state.byWord);
    this.procedures.restore(state);
    if (state.meter) (this.meter as TimingModel).restore(state.meter);
  }
}
