// Follows control through the code that has run. Small procedures are copied into each caller.
import { LP, R31, TRAP_PC, XP } from '../../architecture';
import {
  alwaysBranches,
  decode,
  destinationOf,
  Privileged,
  raOf,
  rcOf,
  relativeTarget,
} from '../../instructions';
import type { Instruction } from '../../instructions';
import { isInstructionAt } from '../../program';
import { followingPc, jumpTarget, WORD_ADDRESS_BITS } from '../addresses';
import type { Machine } from '../machine';
import { Watch } from '../observer';
import { arrivalBit, MOST_PREDICTED_JUMPS, Seen } from './coverage';
import type { CodeSpace, Coverage } from './coverage';

/** The other privileged instructions are rare, or use the console. */
const TRANSLATED_PRIVILEGED: number[] = [Privileged.RANDOM, Privileged.CYCLE];
/** A return compares its address with at most this many; with more, it looks the address up. */
const MOST_PREDICTED_RETURNS = 4;
const LONGEST_COPIED_PROCEDURE = 64;
const MOST_COPIED_INSTRUCTIONS = 1200;
/** Code that has not run yet is translated too, up to this much, since a later phase of the program may need it. */
const MOST_COLD_INSTRUCTIONS = 300;

/** One instruction, in one copy of its procedure. */
export interface FlowNode {
  pc: number;
  wordIndex: number;
  word: number;
  /** Undefined if it is not translated: control leaves translated code before it. */
  instruction: Instruction | undefined;
  /** The register that it writes, or R31. */
  destination: number;
  /** Where control may go: a branch's target before the next word, or the places that a JMP is expected to lead to. */
  successors: FlowNode[];
  predecessors: number;
  /** Control can arrive here from outside the graph. */
  isEntry: boolean;
  procedure: Procedure;
  isVisited: boolean;
}

/** One copy of a procedure. */
interface Procedure {
  entryPc: number;
  linkRegister: number;
  caller: Procedure | undefined;
  nodes: Map<number, FlowNode>;
  returnSites: FlowNode[];
  returns: FlowNode[];
  hasOtherJumps: boolean;
}

/** The translated nodes of one space. Callers come before the procedures that they call. */
export function flowGraphOf(machine: Machine, space: CodeSpace, coverage: Coverage): FlowNode[] {
  return new GraphBuilder(machine, space, coverage).build();
}

class GraphBuilder {
  private readonly translated: FlowNode[] = [];
  private readonly firstNodeAt = new Map<number, FlowNode>();
  private readonly procedures: Procedure[] = [];
  private readonly firstCopies = new Map<number, Procedure>();
  /** Nodes to visit: those that have run, and those that have not. */
  private readonly warm: FlowNode[] = [];
  private readonly cold: FlowNode[] = [];
  private copiedInstructions = 0;

  constructor(
    private readonly machine: Machine,
    private readonly space: CodeSpace,
    private readonly coverage: Coverage,
  ) {}

  build(): FlowNode[] {
    const outermost = this.newProcedure(-1, -1, undefined);
    for (const pc of this.space.arrivals) {
      if (this.firstNodeAt.get(pc)?.isVisited) continue;
      this.nodeAt(pc, outermost, true).isEntry = true;
      this.visitWarm(Infinity);
    }
    const most = this.translated.length + MOST_COLD_INSTRUCTIONS;
    for (const node of this.cold) {
      if (isInstructionAt(this.machine.program, node.wordIndex)) this.warm.push(node);
      this.visitWarm(most);
    }
    for (const procedure of this.procedures) this.linkReturns(procedure);
    for (const node of this.translated) for (const successor of node.successors) successor.predecessors++;
    return this.translated;
  }

  private visitWarm(most: number): void {
    for (let node = this.warm.pop(); node; node = this.warm.pop())
      if (!node.isVisited && this.translated.length < most) this.visit(node);
  }

  private visit(node: FlowNode): void {
    const { pc, word, procedure } = node;
    const { profile } = this.machine.program;
    node.isVisited = true;
    if (!this.isInSpace(pc)) return;
    const instruction = decode(word, profile);
    if (!instruction || instruction.name === 'HALT') return;

    const next = followingPc(pc);
    if (instruction.kind === 'trap') {
      node.successors = [this.call(node, TRAP_PC, XP)];
    } else if (instruction.kind === 'branch') {
      const target = relativeTarget(pc, word);
      const isAlways = alwaysBranches(word, profile);
      const isCall = rcOf(word) === LP || (isAlways && rcOf(word) !== R31);
      node.successors = [
        isCall ? this.call(node, target, rcOf(word)) : this.nodeAt(target, procedure, this.hasRun(target)),
      ];
      if (!isAlways) node.successors.push(this.nodeAt(next, procedure, this.hasRun(next)));
    } else if (instruction.kind !== 'jump') {
      node.successors = [this.nodeAt(next, procedure, true)];
    } else if (raOf(word) === procedure.linkRegister && rcOf(word) === R31) {
      procedure.returns.push(node);
    } else {
      this.visitComputedJump(node);
    }

    if (this.canTranslate(node, instruction)) {
      node.instruction = instruction;
      node.destination = instruction.kind === 'trap' ? XP : destinationOf(word, profile);
      this.translated.push(node);
      if (this.coverage.seen[node.wordIndex] & Seen.Entry && this.firstNodeAt.get(pc) === node)
        node.isEntry = true;
    } else {
      for (const successor of node.successors) successor.isEntry = true;
      procedure.hasOtherJumps ||= instruction.kind === 'jump';
    }
  }

  private visitComputedJump(node: FlowNode): void {
    const { pc, word, wordIndex, procedure } = node;
    const isCall = rcOf(word) !== R31;
    const targets = (this.coverage.jumpTargets.get(wordIndex) ?? []).filter((target) =>
      this.mayJump(pc, target),
    );
    const isPredicted = targets.length > 0 && targets.length <= MOST_PREDICTED_JUMPS;
    const nodes = targets.map((target) =>
      isCall && isPredicted ? this.call(node, target, rcOf(word)) : this.nodeAt(target, procedure, true),
    );
    if (isPredicted) {
      node.successors = nodes;
      return;
    }
    if (isCall) nodes.push(this.nodeAt(followingPc(pc), procedure, this.hasRun(followingPc(pc))));
    else procedure.hasOtherJumps = true;
    for (const target of nodes) target.isEntry = true;
  }

  private mayJump(pc: number, target: number): boolean {
    return jumpTarget(pc, target, this.machine.program.options.kalways) === target && this.isInSpace(target);
  }

  /** A careful step takes an instruction that is watched, traps, or uses a device. */
  private canTranslate({ pc, word, wordIndex }: FlowNode, instruction: Instruction): boolean {
    const { flags, program, watchesSupervisorCalls } = this.machine;
    if (flags[wordIndex] & Watch.Fetch || (instruction.kind === 'trap' && watchesSupervisorCalls)) {
      this.coverage.watchedWords.add(wordIndex);
      return false;
    }
    if (instruction.needs && !program.options[instruction.needs]) return false;
    // A timing model takes a trap singly, and reads the words of a run only after it has run.
    const isRewritten = (this.coverage.seen[wordIndex] & Seen.Rewritten) !== 0;
    if (this.machine.timingModels.length > 0 && (instruction.kind === 'trap' || isRewritten)) return false;
    if (instruction.kind === 'loadRelative') return this.isInSpace(relativeTarget(pc, word));
    return instruction.kind !== 'privileged' || (pc < 0 && TRANSLATED_PRIVILEGED.includes(instruction.code));
  }

  /** The node that a call leads to. */
  private call({ pc, procedure: caller }: FlowNode, entryPc: number, linkRegister: number): FlowNode {
    let callee: Procedure | undefined = caller;
    while (callee && callee.entryPc !== entryPc) callee = callee.caller;
    callee ??=
      this.firstCopies.has(entryPc) && !this.mayCopy(entryPc) ? this.firstCopies.get(entryPc) : undefined;
    callee ??= this.newProcedure(entryPc, linkRegister, caller);
    const returnPc = followingPc(pc);
    callee.returnSites.push(this.nodeAt(returnPc, caller, this.hasRun(returnPc)));
    return this.nodeAt(entryPc, callee, this.hasRun(entryPc));
  }

  /** Whether a procedure is small, with all that it calls, and there is room for another copy. */
  private mayCopy(entryPc: number): boolean {
    if (this.copiedInstructions >= MOST_COPIED_INSTRUCTIONS) return false;
    const { memory, program } = this.machine;
    const reached = new Set([entryPc]);
    for (const pc of reached) {
      if (reached.size > LONGEST_COPIED_PROCEDURE || !this.isInSpace(pc)) return false;
      const word = memory[this.wordAt(pc)];
      const kind = decode(word, program.profile)?.kind;
      if (kind === 'branch' && relativeTarget(pc, word) === entryPc && rcOf(word) !== R31) return false;
      if (kind === 'branch') reached.add(relativeTarget(pc, word));
      const leaves = kind === 'jump' || alwaysBranches(word, program.profile);
      if (word !== 0 && (!leaves || rcOf(word) !== R31)) reached.add(followingPc(pc));
    }
    this.copiedInstructions += reached.size;
    return true;
  }

  /** A prediction is only a shortcut: a return that goes elsewhere looks its address up. */
  private linkReturns({ returnSites, returns, hasOtherJumps }: Procedure): void {
    const sites = returnSites.filter(({ instruction }) => instruction);
    const isPredicted = sites.length <= MOST_PREDICTED_RETURNS && returns.length > 0;
    if (!isPredicted || hasOtherJumps) for (const site of sites) site.isEntry = true;
    if (!isPredicted) return;
    for (const node of returns) node.successors = sites.filter(({ pc }) => this.mayJump(node.pc, pc));
  }

  private newProcedure(entryPc: number, linkRegister: number, caller: Procedure | undefined): Procedure {
    const nodes = new Map<number, FlowNode>();
    const procedure = {
      entryPc,
      linkRegister,
      caller,
      nodes,
      returnSites: [],
      returns: [],
      hasOtherJumps: false,
    };
    this.procedures.push(procedure);
    if (!this.firstCopies.has(entryPc)) this.firstCopies.set(entryPc, procedure);
    return procedure;
  }

  private nodeAt(pc: number, procedure: Procedure, hasRun: boolean): FlowNode {
    let node = procedure.nodes.get(pc);
    if (!node) {
      const wordIndex = this.wordAt(pc);
      node = {
        pc,
        wordIndex,
        word: this.isInSpace(pc) ? this.machine.memory[wordIndex] : 0,
        instruction: undefined,
        destination: R31,
        successors: [],
        predecessors: 0,
        isEntry: false,
        procedure,
        isVisited: false,
      };
      procedure.nodes.set(pc, node);
      if (!this.firstNodeAt.has(pc)) this.firstNodeAt.set(pc, node);
    }
    if (!node.isVisited) (hasRun ? this.warm : this.cold).push(node);
    return node;
  }

  private hasRun(pc: number): boolean {
    return this.isInSpace(pc) && (this.coverage.seen[this.wordAt(pc)] & arrivalBit(pc)) !== 0;
  }

  private isInSpace(pc: number): boolean {
    const { words, segment } = this.space;
    return (
      (pc & WORD_ADDRESS_BITS) >> 2 < words && this.machine.mmu.relocates(pc) === (segment !== undefined)
    );
  }

  private wordAt(pc: number): number {
    return this.space.baseWord + ((pc & WORD_ADDRESS_BITS) >> 2);
  }
}
