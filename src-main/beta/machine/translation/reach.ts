// Follows the flow of control through memory, to find the code that belongs together.
import { LP, R31, TRAP_PC, wordIndexOf } from '../../architecture';
import { decode, raOf, rcOf, relativeTarget } from '../../instructions';
import type { Instruction } from '../../instructions';
import { followingPc } from '../addresses';

/** The share of a region that is kept for copies of the procedures that it calls. */
const SHARE_FOR_COPIES = 0.2;

/** How much code that has not run yet joins a large program's hot code, so that a new branch seldom ends a region. */
const COLD_SHARE = 0.5;

export interface Successors {
  /** Within the same procedure. */
  flows: number[];
  calls: number[];
  returnsTo: number[];
}

export function alwaysLeaves({ instruction, word }: { instruction: Instruction; word: number }): boolean {
  const { kind, name } = instruction;
  return kind === 'jump' || kind === 'trap' || (name === 'BEQ' && raOf(word) === R31);
}

export function successorsOf(memory: Int32Array, pc: number): Successors {
  const word = memory[wordIndexOf(pc)];
  const instruction = decode(word);
  if (!instruction || instruction.name === 'HALT') return { flows: [], calls: [], returnsTo: [] };
  const { kind } = instruction;
  const next = [followingPc(pc)];
  if (kind === 'trap') return { flows: [], calls: [TRAP_PC], returnsTo: next };
  const target = kind === 'branch' ? [relativeTarget(pc, word)] : [];
  const isCall = rcOf(word) === LP;
  return {
    flows: [...(isCall ? [] : target), ...(alwaysLeaves({ instruction, word }) ? [] : next)],
    calls: isCall ? target : [],
    returnsTo: (kind === 'branch' || kind === 'jump') && rcOf(word) !== R31 ? next : [],
  };
}

/**
 * The PCs of each region: the hot code, and some of the code that it leads to.
 * A move between regions is slow, so a caller is kept with its callees, and a small one is copied where it is needed.
 */
export function groupCode(memory: Int32Array, hot: Set<number>, regionSize: number): Set<number>[] {
  if (hot.size <= regionSize) return [spread(memory, hot, regionSize)];

  const unplaced = spread(memory, hot, (1 + COLD_SHARE) * hot.size);
  const groups = [new Set<number>()];
  const pending = [...unplaced].reverse();
  for (let pc = pending.pop(); pc !== undefined; pc = pending.pop()) {
    if (!unplaced.delete(pc)) continue;
    if (groups[0].size >= regionSize * (1 - SHARE_FOR_COPIES)) groups.unshift(new Set());
    groups[0].add(pc);
    const { flows, calls, returnsTo } = successorsOf(memory, pc);
    pending.push(...returnsTo, ...flows, ...calls);
  }
  for (const group of groups) copyCallees(memory, group, regionSize);
  return groups;
}

function copyCallees(memory: Int32Array, group: Set<number>, regionSize: number): void {
  for (const callee of [...group].flatMap((pc) => successorsOf(memory, pc).calls)) {
    if (group.has(callee)) continue;
    const room = regionSize - group.size;
    const copy = spread(memory, [callee], room + 1);
    if (copy.size <= room) for (const pc of copy) group.add(pc);
  }
}

/** `start`, and the nearest code that it leads to, up to `most` instructions in all. */
function spread(memory: Int32Array, start: Iterable<number>, most: number): Set<number> {
  const reached = new Set(start);
  for (const pc of reached) {
    const { flows, calls, returnsTo } = successorsOf(memory, pc);
    for (const next of [...flows, ...calls, ...returnsTo]) {
      if (reached.size >= most) return reached;
      reached.add(next);
    }
  }
  return reached;
}
