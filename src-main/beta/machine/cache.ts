export interface CacheCounts {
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
