import { R31, REGISTER_COUNT, XP } from '../architecture';
import { RUN_RECORD_LENGTH } from '../machine/timing-model';
import type { RetiredStep, TimingModel } from '../machine/timing-model';
import type { Program } from '../program';
import { destination, firstSource, loads, operandsOf, operandTableOf, secondSource } from './operands';
import type { OperandTable } from './operands';

/** How data hazards are met: with full bypassing, or with stalls alone. */
export const PIPELINE_MODES = ['bypass', 'stall'] as const;

export type PipelineMode = (typeof PIPELINE_MODES)[number];

/** `cycles` is the instructions, the stalls and the annulled fetches, plus four to fill the pipeline. */
export interface PipelineCounts {
  cycles: number;
  stalls: number;
  annulled: number;
}

/** How many of the latest instructions' stalls are remembered. */
export const REMEMBERED_STALLS = 16;

/** The stages after RF. */
const LATER_STAGES = 3;
/** How many cycles after an instruction leaves RF another may leave it with the result. */
const LATENCIES = { bypass: { computed: 1, loaded: 3 }, stall: { computed: 4, loaded: 4 } };

// The state is one array: for each register, the first cycle in which RF can have its value; and then these.
const CYCLE = REGISTER_COUNT;
const STALLS = CYCLE + 1;
const ANNULLED = CYCLE + 2;
const RECENT_STALLS = CYCLE + 3;

/** Counts the cycles of the five-stage Beta, in which RF reads the registers and decides branches. */
export class Pipeline implements TimingModel<{ numbers: Float64Array }, PipelineCounts> {
  private readonly numbers = new Float64Array(RECENT_STALLS + 1);
  private readonly oneWord = new Int32Array(1);
  private operandTable!: OperandTable;
  /** BNE(R31, 0, XP), which takes the place of an instruction that traps or is interrupted. */
  private exceptionWord = 0;

  constructor(readonly mode: PipelineMode) {}

  /** The last cycle that RF has been used in. Cycle 1 only fetches. */
  get cycle(): number {
    return this.numbers[CYCLE];
  }

  get stalls(): number {
    return this.numbers[STALLS];
  }

  /** The stalls of the instruction that retired `age` before the latest. */
  recentStalls(age: number): number {
    return (this.numbers[RECENT_STALLS] >> (2 * age)) & 3;
  }

  reset({ profile }: Pick<Program, 'profile'>): void {
    this.operandTable = operandTableOf(profile);
    this.exceptionWord = (profile.branchOpcodes.BNE << 26) | (XP << 21) | (R31 << 16);
    this.numbers.fill(0);
    this.numbers[CYCLE] = 1;
  }

  /** A trap is found in RF, and annuls the fetch behind it. An interrupt replaces the fetch itself. */
  retire({ word, jumps, event }: Pick<RetiredStep, 'word' | 'jumps' | 'event'>): void {
    this.oneWord[0] = event ? this.exceptionWord : word;
    this.issue(this.oneWord, 0, 1, Number(jumps || event === 'trap'));
  }

  retireRuns(memory: Int32Array, records: Int32Array, length: number): void {
    for (let at = 0; at < length; at += RUN_RECORD_LENGTH)
      this.issue(memory, records[at], records[at + 1] >> 1, records[at + 1] & 1);
  }

  /** Takes `count` words through RF, and then annuls `annulled` fetches. Adds each word's stalls to `stallsByWord`. */
  issue(
    words: Int32Array,
    first: number,
    count: number,
    annulled: number,
    stallsByWord?: Float64Array,
  ): void {
    const { numbers, operandTable } = this;
    const { computed, loaded } = LATENCIES[this.mode];
    const start = numbers[CYCLE];
    let cycle = start;
    let recentStalls = numbers[RECENT_STALLS] | 0;
    for (let index = first; index < first + count; index++) {
      const word = words[index];
      const operands = operandsOf(operandTable, word);
      const readyA = numbers[firstSource(word, operands)];
      const readyB = numbers[secondSource(word, operands)];
      const ready = readyA > readyB ? readyA : readyB;
      cycle++;
      recentStalls <<= 2;
      if (ready > cycle) {
        recentStalls |= ready - cycle;
        if (stallsByWord) stallsByWord[index] += ready - cycle;
        cycle = ready;
      }
      numbers[destination(word, operands)] = cycle + (loads(operands) ? loaded : computed);
      numbers[R31] = 0;
    }
    numbers[STALLS] += cycle - start - count;
    numbers[ANNULLED] += annulled;
    numbers[CYCLE] = cycle + annulled;
    numbers[RECENT_STALLS] = recentStalls;
  }

  /** As if the run ended here, and the last instruction went on through WB. */
  report(): PipelineCounts {
    const { numbers } = this;
    return { cycles: numbers[CYCLE] + LATER_STAGES, stalls: numbers[STALLS], annulled: numbers[ANNULLED] };
  }

  save(): { numbers: Float64Array } {
    return { numbers: this.numbers.slice() };
  }

  restore({ numbers }: { numbers: Float64Array }): void {
    this.numbers.set(numbers);
  }
}
