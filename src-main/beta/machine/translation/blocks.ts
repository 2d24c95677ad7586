// Cuts a region into basic blocks, and finds the loops that can become loops of JavaScript.
import { TRAP_PC } from '../../architecture';
import { relativeTarget } from '../../instructions';
import { followingPc } from '../addresses';
import type { Plan, Planned } from './plan';

export interface Block {
  /** Counts from 1 in order of PC; 0 stands for no block. */
  id: number;
  pc: number;
  instructions: Planned[];
  isEntry: boolean;
  /** Where its last instruction may branch to. */
  branchPc: number | undefined;
  /** On a loop's first block: the id of its last. Nothing enters such a loop but at the top. */
  loopEnd?: number;
}

export function blocksOf(plan: Plan): Block[] {
  const targets = new Set(plan.map(branchPcOf));
  const blocks: Block[] = [];
  plan.forEach((planned, index) => {
    const previous = plan[index - 1];
    const continues = index > 0 && followingPc(previous.pc) === planned.pc && !endsBlock(previous);
    if (!continues || planned.isEntry || targets.has(planned.pc)) {
      blocks.push({
        id: blocks.length + 1,
        pc: planned.pc,
        instructions: [],
        isEntry: planned.isEntry,
        branchPc: undefined,
      });
    }
    const block = blocks[blocks.length - 1];
    block.instructions.push(planned);
    block.branchPc = branchPcOf(planned);
  });
  for (const head of blocks) head.loopEnd = findLoopEnd(blocks, head);
  return blocks;
}

function branchPcOf({ instruction, pc, word }: Planned): number | undefined {
  if (instruction.kind === 'trap') return TRAP_PC;
  return instruction.kind === 'branch' ? relativeTarget(pc, word) : undefined;
}

function endsBlock({ instruction }: Planned): boolean {
  return ['branch', 'jump', 'trap'].includes(instruction.kind);
}

/** The target of every backward branch is an entry, so these are innermost loops, and never overlap. */
function findLoopEnd(blocks: Block[], head: Block): number | undefined {
  if (!head.isEntry) return undefined;
  const targetsFromAbove = new Set(blocks.slice(0, head.id - 1).map(({ branchPc }) => branchPc));
  let loopEnd: number | undefined;
  for (const block of blocks.slice(head.id - 1)) {
    if (block !== head && (block.isEntry || targetsFromAbove.has(block.pc))) break;
    if (block.branchPc === head.pc) loopEnd = block.id;
  }
  return loopEnd;
}
