import { MEMORY_WORDS } from '../architecture';
import { Refusal } from '../../base/refusal';
import { JavaRandom } from '../machine/java-random';
import type { Machine } from '../machine/machine';
import type { RetiredStep, TimingModel } from '../machine/timing-model';
import { COURSE_PROFILE } from '../profiles';
import type { MachineProfile } from '../profiles';
import type { Program } from '../program';

export const REPLACEMENTS = ['lru', 'fifo', 'random', 'cycle'] as const;

export interface CacheSettings {
  wordsPerLine: number;
  lines: number;
  ways: number;
  replacement: (typeof REPLACEMENTS)[number];
  writeBack: boolean;
}

export interface CacheCounts {
  /** Only the browser's cache counts fetches apart from other reads. */
  fetchHits?: number;
  fetchMisses?: number;
  readHits: number;
  readMisses: number;
  writeHits: number;
  writeMisses: number;
  cycles: number;
}

export interface CacheAccess {
  kind: 'fetch' | 'read' | 'write';
  byteAddress: number;
  tag: number;
  set: number;
  wordInLine: number;
  way: number;
  hit: boolean;
}

export interface CacheLine {
  valid: boolean;
  dirty: boolean;
  tag: number;
  /** The address of the line's first word, and its words. */
  byteAddress: number;
  words: number[];
}

export interface CacheReport {
  counts: CacheCounts;
  /** How an address splits, from the top; two byte bits follow. */
  bits: { tag: number; index: number; offset: number };
  totalSets: number;
  /** The sets that were asked for, each with its ways. */
  sets: CacheLine[][];
  /** The accesses of the instruction that completed last. */
  recent: CacheAccess[];
}

/** All that changes, as plain data. A slot is `set × ways + way`; a block is a line's worth of memory. */
interface CacheState {
  counts: CacheCounts;
  recent: CacheAccess[];
  blockInSlot: Int32Array;
  dirty: Uint8Array;
  /** When each slot was last used (LRU) or filled (FIFO). */
  stamps: Float64Array;
  accesses: number;
  cycleCounter: number;
  random: Int32Array;
}

const EMPTY = -1;
/** The cycles that main memory takes for the first word of an access. Each further word takes one. */
const LATENCIES = { java: 4, browser: 10 };

const isPowerOfTwo = (value: number, most: number): boolean =>
  value >= 1 && value <= most && Number.isInteger(Math.log2(value));

function checkCacheSettings({ wordsPerLine, lines, ways }: CacheSettings): void {
  if (!isPowerOfTwo(wordsPerLine, 32)) throw new Refusal('A cache line holds 1, 2, 4, 8, 16 or 32 words.');
  if (!isPowerOfTwo(lines, 4096))
    throw new Refusal('The number of cache lines is a power of two from 1 to 4,096.');
  if (ways !== lines && !isPowerOfTwo(ways, Math.min(8, lines))) {
    throw new Refusal(
      `A cache has 1, 2, 4 or 8 ways, or as many as it has lines, and never more (here ${lines}).`,
    );
  }
}

/** BSim's cache. It only keeps count: the machine always reads and writes memory itself. */
export class Cache implements TimingModel<CacheState, CacheReport> {
  private state!: CacheState;
  private family!: MachineProfile['family'];
  private readonly sets: number;
  private readonly random = new JavaRandom(0);
  /** The inverse of `blockInSlot`, which makes a hit cost the same with any number of ways. */
  private readonly slotOfBlock = new Int16Array(MEMORY_WORDS).fill(EMPTY);

  constructor(readonly settings: CacheSettings) {
    checkCacheSettings(settings);
    this.sets = settings.lines / settings.ways;
    this.reset({ profile: COURSE_PROFILE });
  }

  get misses(): number {
    const { fetchMisses = 0, readMisses, writeMisses } = this.state.counts;
    return fetchMisses + readMisses + writeMisses;
  }

  reset({ profile }: Pick<Program, 'profile'>): void {
    this.family = profile.family;
    const { lines } = this.settings;
    this.random.setSeed(0);
    this.slotOfBlock.fill(EMPTY);
    this.state = {
      counts: {
        ...(this.family === 'browser' && { fetchHits: 0, fetchMisses: 0 }),
        readHits: 0,
        readMisses: 0,
        writeHits: 0,
        writeMisses: 0,
        cycles: 0,
      },
      recent: [],
      blockInSlot: new Int32Array(lines).fill(EMPTY),
      dirty: new Uint8Array(lines),
      stamps: new Float64Array(lines),
      accesses: 0,
      cycleCounter: 0,
      random: this.random.state,
    };
  }

  retire({ wordIndex, instruction, dataWord, event, isFetched }: RetiredStep): void {
    // The browser's machine takes an interrupt without a fetch.
    if (!isFetched || (event === 'interrupt' && this.family === 'browser')) return;
    this.access('fetch', wordIndex);
    if (dataWord !== undefined) this.access(instruction?.kind === 'store' ? 'write' : 'read', dataWord);
  }

  /** BSim counts the fetch of the HALT, or of whatever else a run ends at. */
  report(machine: Machine, hasEnded: boolean, firstSet = 0, setCount = 0): CacheReport {
    if (!hasEnded) return this.describe(machine.memory, firstSet, setCount);
    const final = new Cache(this.settings);
    final.reset(machine.program);
    final.restore(this.state);
    final.access('fetch', machine.pcWord);
    return final.describe(machine.memory, firstSet, setCount);
  }

  /** A fetch begins a new instruction. */
  private access(kind: CacheAccess['kind'], wordIndex: number): void {
    const { state, settings } = this;
    const { counts } = state;
    const block = Math.floor(wordIndex / settings.wordsPerLine);
    const hit = this.slotOfBlock[block] !== EMPTY;
    state.accesses++;
    counts.cycles++;
    const slot = hit ? this.slotOfBlock[block] : this.fill(block);
    if (!hit || settings.replacement === 'lru') state.stamps[slot] = state.accesses;

    if (kind === 'write') {
      counts[hit ? 'writeHits' : 'writeMisses']++;
      if (settings.writeBack) state.dirty[slot] = 1;
      else counts.cycles += LATENCIES[this.family];
    } else if (kind === 'fetch' && this.family === 'browser') {
      const count = hit ? 'fetchHits' : 'fetchMisses';
      counts[count] = (counts[count] ?? 0) + 1;
    } else if (hit) counts.readHits++;
    else counts.readMisses++;

    const access: CacheAccess = {
      kind,
      byteAddress: 4 * wordIndex,
      tag: Math.floor(block / this.sets),
      set: block % this.sets,
      wordInLine: wordIndex % settings.wordsPerLine,
      way: slot % settings.ways,
      hit,
    };
    if (kind === 'fetch') state.recent = [access];
    else state.recent.push(access);
  }

  private describe(memory: Int32Array, firstSet: number, setCount: number): CacheReport {
    const { wordsPerLine, ways } = this.settings;
    const { counts, recent, blockInSlot, dirty } = this.state;
    const lineIn = (slot: number): CacheLine => {
      const valid = blockInSlot[slot] !== EMPTY;
      const block = valid ? blockInSlot[slot] : 0;
      const firstWord = block * wordsPerLine;
      const words = valid
        ? Array.from(memory.subarray(firstWord, firstWord + wordsPerLine), (word) => word >>> 0)
        : [];
      return {
        valid,
        dirty: dirty[slot] === 1,
        tag: Math.floor(block / this.sets),
        byteAddress: 4 * firstWord,
        words,
      };
    };
    const [index, offset] = [Math.log2(this.sets), Math.log2(wordsPerLine)];
    const shownSets = Math.max(0, Math.min(setCount, this.sets - firstSet));
    return {
      counts,
      recent,
      bits: { tag: 30 - index - offset, index, offset },
      totalSets: this.sets,
      sets: Array.from({ length: shownSets }, (_, set) =>
        Array.from({ length: ways }, (_, way) => lineIn((firstSet + set) * ways + way)),
      ),
    };
  }

  save(): CacheState {
    return structuredClone(this.state);
  }

  restore(state: CacheState): void {
    this.random.state.set(state.random);
    this.state = { ...structuredClone(state), random: this.random.state };
    this.slotOfBlock.fill(EMPTY);
    state.blockInSlot.forEach((block, slot) => {
      if (block !== EMPTY) this.slotOfBlock[block] = slot;
    });
  }

  /** Brings a block in, and returns its slot. */
  private fill(block: number): number {
    const { blockInSlot, dirty, counts } = this.state;
    const firstSlot = (block % this.sets) * this.settings.ways;
    const slot = firstSlot + this.victimWay(firstSlot);
    const transfers = 1 + dirty[slot];
    counts.cycles += transfers * (LATENCIES[this.family] + this.settings.wordsPerLine - 1);
    if (blockInSlot[slot] !== EMPTY) this.slotOfBlock[blockInSlot[slot]] = EMPTY;
    blockInSlot[slot] = block;
    dirty[slot] = 0;
    this.slotOfBlock[block] = slot;
    return slot;
  }

  private victimWay(firstSlot: number): number {
    const { ways, replacement } = this.settings;
    if (replacement === 'random') return this.random.nextBelow(ways);
    if (replacement === 'cycle') return ++this.state.cycleCounter % ways;
    const { stamps } = this.state;
    let oldest = 0;
    for (let way = 1; way < ways; way++)
      if (stamps[firstSlot + way] < stamps[firstSlot + oldest]) oldest = way;
    return oldest;
  }
}
