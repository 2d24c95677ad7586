// Near copies. Solutions are compared as assembled, so names, comments, layout and macros count for nothing.
import type { Assignment } from '../assignment/assignment';
import { BP, LP, R31, SP } from '../beta/architecture';
import type { Place } from '../beta/diagnostic';
import { constantOf, opcodeOf, raOf, rbOf, rcOf, type Instruction } from '../beta/instructions';
import { placeOfWord } from '../beta/program';
import { buildSolution, readerOf, type Build, type BuildRules, type StudentFiles } from '../checking/build';
import { Solution } from '../checking/solution';

/** The hashes of all passages of a solution, sorted. */
export type Fingerprint = Int32Array;

/** A team's solution, or one that a team may have copied from, such as the reference. */
export interface NamedSolution {
  name: string;
  rules: BuildRules;
  files: StudentFiles;
}

export interface Likeness {
  /** Index into the fingerprints that were compared. */
  other: number;
  /** How much of the smaller of the two is found in the larger, from 0 to 1. */
  share: number;
}

const PASSAGE_LENGTH = 4;
/** Independent solutions share far less, even when they translate the same C. */
export const SUSPECT_SHARE = 0.6;
/** Less code than this, such as the skeleton, is like any other. */
const LEAST_PASSAGES = 30;
const MOST_PASSAGES = 4000;
/** A passage that more solutions have points to none of them in particular. This bound keeps the search linear. */
const MOST_HOLDERS = 24;
const MOST_LIKENESSES = 3;

/** A label this low could be any small number. */
const LOWEST_ADDRESS = 64;

/** A few instructions in a row. */
interface Passage {
  hash: number;
  places: Place[];
}

/** A copy that does not assemble is a copy all the same, as far as it goes. */
function passagesOf(build: Build, { withGiven = false } = {}): Passage[] {
  const program = build.program ?? build.assembly.outline.draft;
  const solution = new Solution(program, withGiven ? program.sourceMap.files : Object.keys(build.files));
  const addresses = new Set([...program.labels.values()].filter((address) => address >= LOWEST_ADDRESS));
  const code = solution.ownCode
    .map((wordIndex) => ({
      word: solution.words[wordIndex],
      instruction: solution.instructionAt(wordIndex),
      place: placeOfWord(program, wordIndex),
    }))
    .filter(isTelling)
    .slice(0, MOST_PASSAGES);
  return code.slice(PASSAGE_LENGTH - 1).map((_, start) => {
    const passage = code.slice(start, start + PASSAGE_LENGTH);
    return { hash: hashOf(passage, addresses), places: passage.flatMap(({ place }) => place ?? []) };
  });
}

const sortedHashes = (passages: Passage[]): Fingerprint =>
  Int32Array.from(new Set(passages.map(({ hash }) => hash))).sort();

export function buildOf({ rules, files }: Omit<NamedSolution, 'name'>): Build {
  return buildSolution(rules, readerOf(files));
}

export function fingerprintOf(build: Build): Fingerprint {
  return sortedHashes(passagesOf(build));
}

/** The passages of the skeletons and the given files, which any solution may share with any other. */
export function handedOutCode(assignment: Assignment): Set<number> {
  return new Set(
    passagesOf(buildOf({ rules: assignment, files: assignment.skeletons }), { withGiven: true }).map(
      ({ hash }) => hash,
    ),
  );
}

/** For each of two solutions, the lines that have code in common with the other, by file. */
export function matchingLines(assignment: Assignment, pair: NamedSolution[]): Record<string, number[]>[] {
  const handedOut = handedOutCode(assignment);
  const sides = pair.map((solution) => passagesOf(buildOf(solution)));
  return sides.map((passages, side) => {
    const others = new Set(sides[1 - side].map(({ hash }) => hash));
    const places = passages.flatMap(({ hash, places }) =>
      others.has(hash) && !handedOut.has(hash) ? places : [],
    );
    const linesIn = (name: string): number[] => [
      ...new Set(places.flatMap(({ file, line }) => (file === name ? line : []))),
    ];
    return Object.fromEntries(Object.keys(pair[side].files).map((name) => [name, linesIn(name)]));
  });
}

interface Code {
  word: number;
  instruction: Instruction | undefined;
}

/** Everyone pushes and pops alike, and an instruction without effect is only padding. */
function isTelling({ word, instruction }: Code): boolean {
  if (instruction?.kind === 'privileged') return true;
  if (raOf(word) === SP) return false;
  if (instruction?.kind !== 'operate' && instruction?.kind !== 'operateConstant') return true;
  const addsNothing =
    instruction.name === 'ADD' ? rbOf(word) === R31 : instruction.name === 'ADDC' && constantOf(word) === 0;
  return rcOf(word) !== R31 && !(addsNothing && raOf(word) === rcOf(word));
}

/** Registers are numbered in the order in which the passage names them, and addresses are left out. */
function hashOf(passage: Code[], addresses: Set<number>): number {
  const named: number[] = [BP, LP, SP, R31];
  const numberOf = (register: number): number =>
    named.includes(register) ? named.indexOf(register) : named.push(register) - 1;
  let hash = 0;
  for (const { word, instruction } of passage) {
    const kind = instruction?.kind;
    const isAddress = kind === 'branch' || kind === 'loadRelative' || addresses.has(constantOf(word));
    const parts = [opcodeOf(word), numberOf(raOf(word)), numberOf(rcOf(word))];
    if (!isAddress || kind === 'operate')
      parts.push(kind === 'operate' ? numberOf(rbOf(word)) : constantOf(word));
    for (const part of parts) hash = Math.imul(hash ^ (hash >>> 15) ^ part, 0x9e3779b1) + 1;
  }
  return hash | 0;
}

export const isTooShort = ({ length }: Fingerprint): boolean => length < LEAST_PASSAGES;

export function shareOf(a: Fingerprint, b: Fingerprint): number {
  if (isTooShort(a) || isTooShort(b)) return 0;
  let common = 0;
  for (let inA = 0, inB = 0; inA < a.length && inB < b.length;) {
    if (a[inA] === b[inB]) common++;
    if (a[inA] <= b[inB]) inA++;
    else inB++;
  }
  return common / Math.min(a.length, b.length);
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
