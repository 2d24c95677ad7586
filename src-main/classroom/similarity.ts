// Near copies. Solutions are compared as assembled, so names, comments, layout and macros count for nothing.
import { BP, LP, R31, SP, wordIndexOf } from '../beta/architecture';
import { constantOf, decode, destinationOf, opcodeOf, raOf, rbOf, rcOf } from '../beta/instructions';
import type { Solution } from '../checking/solution';

/** The hashes of all runs of a few instructions in a solution, sorted. */
export type Fingerprint = Int32Array;

export interface Likeness {
  /** Index into the fingerprints that were compared. */
  other: number;
  /** How much of the smaller of the two is found in the larger, from 0 to 1. */
  share: number;
}

const RUN_LENGTH = 4;
/** Independent solutions share far less, even when they translate the same C. */
export const SUSPECT_SHARE = 0.6;
/** Less code than this, such as the skeleton, is like any other. */
const LEAST_RUNS = 30;
const MOST_RUNS = 4000;
/** A run that more solutions have points to none of them in particular. This bound keeps the search linear. */
const MOST_HOLDERS = 24;
const MOST_LIKENESSES = 3;

export function fingerprintOf(solution: Solution): Fingerprint {
  const words = solution.ownCode
    .map((wordIndex) => solution.words[wordIndex])
    .filter(isTelling)
    .slice(0, MOST_RUNS);
  const hashes = new Set<number>();
  for (let start = 0; start + RUN_LENGTH <= words.length; start++) {
    hashes.add(hashOf(words.slice(start, start + RUN_LENGTH), solution));
  }
  return Int32Array.from(hashes).sort();
}

/** Everyone pushes and pops alike, and an instruction without effect is only padding. */
function isTelling(word: number): boolean {
  const instruction = decode(word);
  if (instruction?.kind === 'privileged') return true;
  if (raOf(word) === SP) return false;
  if (instruction?.kind !== 'operate' && instruction?.kind !== 'operateConstant') return true;
  const addsNothing =
    instruction.name === 'ADD' ? rbOf(word) === R31 : instruction.name === 'ADDC' && constantOf(word) === 0;
  return destinationOf(word) !== R31 && !(addsNothing && raOf(word) === rcOf(word));
}

/** Registers are numbered in the order in which the run names them, and addresses are left out. */
function hashOf(words: number[], solution: Solution): number {
  const named: number[] = [BP, LP, SP, R31];
  const numberOf = (register: number): number =>
    named.includes(register) ? named.indexOf(register) : named.push(register) - 1;
  let hash = 0;
  for (const word of words) {
    const kind = decode(word)?.kind;
    const isAddress =
      kind === 'branch' || kind === 'loadRelative' || solution.isOwn(wordIndexOf(constantOf(word)));
    const parts = [opcodeOf(word), numberOf(raOf(word)), numberOf(rcOf(word))];
    if (!isAddress || kind === 'operate')
      parts.push(kind === 'operate' ? numberOf(rbOf(word)) : constantOf(word));
    for (const part of parts) hash = Math.imul(hash ^ (hash >>> 15) ^ part, 0x9e3779b1) + 1;
  }
  return hash | 0;
}

export function shareOf(a: Fingerprint, b: Fingerprint): number {
  const smaller = Math.min(a.length, b.length);
  if (smaller < LEAST_RUNS) return 0;
  let common = 0;
  for (let inA = 0, inB = 0; inA < a.length && inB < b.length;) {
    if (a[inA] === b[inB]) common++;
    if (a[inA] <= b[inB]) inA++;
    else inB++;
  }
  return common / smaller;
}

/** For each fingerprint, the few others that it is suspiciously like, the closest first. */
export function findLikenesses(fingerprints: Fingerprint[]): Likeness[][] {
  const holders = new Map<number, number[]>();
  fingerprints.forEach((fingerprint, index) => {
    for (const hash of fingerprint) {
      const known = holders.get(hash);
      if (!known) holders.set(hash, [index]);
      else if (known.length < MOST_HOLDERS) known.push(index);
    }
  });
  return fingerprints.map((fingerprint, index) => {
    const weights = new Map<number, number>();
    for (const hash of fingerprint) {
      const others = holders.get(hash) ?? [];
      for (const other of others) weights.set(other, (weights.get(other) ?? 0) + 1 / others.length);
    }
    weights.delete(index);
    return [...weights]
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_HOLDERS)
      .map(([other]) => ({ other, share: shareOf(fingerprint, fingerprints[other]) }))
      .filter(({ share }) => share >= SUSPECT_SHARE)
      .sort((a, b) => b.share - a.share || a.other - b.other)
      .slice(0, MOST_LIKENESSES);
  });
}
