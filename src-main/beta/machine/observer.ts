import { MEMORY_WORDS } from '../architecture';

/** What can be watched at a word. */
export const Watch = {
  /** The instruction there is about to run. */
  Fetch: 1,
  /** The LD or ST there is about to use an address that is no multiple of four. */
  Unaligned: 2,
  /** A store is about to write the word. */
  Store: 4,
  /** Watches less: the return there is odd only for its target, SP or BP, whatever other registers it changes. */
  StackOnly: 64,
} as const;

/** The machine's own flags, which share a byte with the `Watch` bits of all observers. */
export const Flag = { Protected: 8, Translated: 16, Entry: 32 } as const;

export const ALL_WATCHES = Watch.Fetch | Watch.Unaligned | Watch.Store | Watch.StackOnly;

/** A store to such a word leaves the fast tiers. */
export const GUARDED_STORE = Watch.Store | Flag.Protected | Flag.Translated;

/** No `Watch` bit on any word. */
export function noWatches(): Uint8Array {
  return new Uint8Array(MEMORY_WORDS);
}

/**
 * Is told of an instruction once, before it has any effect, and may return true to pause the machine there.
 * The next `run` carries it out without asking again. Words that nobody watches run at full speed.
 */
export interface Observer {
  /** `Watch` bits by word index. After a change, call the machine's `rewatch` or `observe`. */
  readonly watches?: Uint8Array;
  beforeFetch?(wordIndex: number): boolean;
  beforeUnaligned?(byteAddress: number): boolean;
  beforeStore?(wordIndex: number, value: number): boolean;
  /** A return that goes to the wrong place or leaves a register changed. Needs the machine's `calls`. */
  beforeOddReturn?(target: number): boolean;
  /** An illegal instruction. */
  beforeTrap?(): boolean;
  beforeSupervisorCall?(): boolean;
  /** An interrupt or a segmentation fault. */
  beforeInterrupt?(): boolean;
  /** The machine has been reset, or put back to a snapshot. */
  afterRestore?(): void;
}
