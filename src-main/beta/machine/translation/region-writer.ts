// Writes a region as a function, and all that transfers control within it.
//
// Each item of a loop follows the end of a WebAssembly block, so a forward branch is a `br` out of that block, and a
// branch to a loop's header is a `br` to the loop. Any other way in sets `entryLocal`, and passes through the
// `br_table` at the top of each loop around its target.
import { LP, MEMORY_WORDS, R31, SUPERVISOR_BIT, WORD_BYTES, XP } from '../../architecture';
import { raOf, rbOf, rcOf } from '../../instructions';
import { Op } from '../../wasm';
import type { FunctionBody } from '../../wasm';
import { followingPc, WORD_ADDRESS_BITS } from '../addresses';
import { Control, controlAddress } from '../layout';
import type { Machine } from '../machine';
import type { Block, Item, Loop } from './blocks';
import { toWordIndex, writeCall, writeKernelEntry, writeKernelExit, writeReturn } from './call-code';
import type { FlowNode } from './flow-graph';
import { InstructionWriter } from './instruction-code';
import { LEAVE, NO_ENTRY, RegionCode } from './region-code';
import type { Exit } from './region-code';
import { holds } from './regions';
import type { Region } from './regions';
import { writeRun } from './runs';

const PC = controlAddress(Control.Pc);
const STEPS_LEFT = controlAddress(Control.StepsLeft);
const INTERRUPTS = controlAddress(Control.Interrupts);
const SEGMENT_BASE = controlAddress(Control.SegmentBase);
const SEGMENT_BOUNDS = controlAddress(Control.SegmentBounds);

/** The label of the way out for an entry of another region. */
const ELSEWHERE = 'elsewhere';

/** Adds the region's ways out to `exits`. */
export function writeRegion(machine: Machine, region: Region, seen: Uint8Array, exits: Exit[]): FunctionBody {
  const [read, written] = [new Set<number>(), new Set<number>()];
  for (const { nodes } of region.blocks) {
    for (const { word, instruction, destination } of nodes) {
      written.add(destination);
      read.add(raOf(word));
      if (instruction?.kind === 'operate') read.add(rbOf(word));
      if (instruction?.kind === 'store') read.add(rcOf(word));
    }
  }
  const code = new RegionCode(region.space, exits, read, written);
  new RegionWriter(machine, region, code, new InstructionWriter(machine, code, seen)).write();
  return code;
}

class RegionWriter {
  /** The block that is being written. */
  private block: Block;

  constructor(
    private readonly machine: Machine,
    private readonly region: Region,
    private readonly code: RegionCode,
    private readonly instructions: InstructionWriter,
  ) {
    this.block = region.blocks[0];
  }

  write(): void {
    const { code } = this;
    const { root, space } = this.region;
    if (space.segment) {
      code.const(NO_ENTRY).loadAt(SEGMENT_BASE).with(Op.xor, space.segment.base);
      code
        .loadAt(SEGMENT_BOUNDS)
        .with(Op.xor, space.segment.bounds)
        .op(Op.or)
        .br(undefined, Op.brIf)
        .op(Op.drop);
    }
    code.loadRegisters();
    code.loadAt(STEPS_LEFT).set(code.stepsLeft);
    code.open(Op.block, LEAVE, true).open(Op.block, ELSEWHERE);
    this.writeLoop(root);
    code.end().get(code.entryLocal).end();
    code.storeRegisters();
    code.storeAt(STEPS_LEFT, () => code.get(code.stepsLeft));
  }

  /** A loop's label is its `items`, since the loop itself labels the block that ends before it. */
  private writeLoop(loop: Loop): void {
    const { code } = this;
    const { items, entries } = loop;
    const hasDispatch = this.hasDispatch(loop);
    const labelled = items.filter((item, index) =>
      index > 0 ? !this.onlyFollows(item, items[index - 1]) : hasDispatch,
    );
    code.open(Op.loop, items);
    for (const item of [...labelled].reverse()) code.open(Op.block, item);
    if (hasDispatch) {
      const isRoot = loop === this.region.root;
      if (!isRoot) code.get(code.entryLocal).op(Op.eqz).br(items[0], Op.brIf);
      code.get(code.entryLocal).with(Op.sub, entries[0].entryId);
      code.brTable(
        entries.map((entry) => itemHolding(entry, loop)),
        isRoot ? ELSEWHERE : items[0],
      );
    }
    let next = 0;
    for (const item of items) {
      if (item === labelled[next]) {
        code.end();
        next++;
      }
      if (item.kind === 'loop') this.writeLoop(item);
      else this.writeBlock(item);
    }
    code.end();
  }

  private hasDispatch(loop: Loop): boolean {
    return loop === this.region.root || loop.entries.length > 1;
  }

  /** Whether an item is reached only by running on from the one before it. */
  private onlyFollows(item: Item, previous: Item): boolean {
    if (item.kind === 'loop' || item.entryId !== 0 || previous.kind === 'loop') return false;
    const isAfterJump = previous.nodes[previous.nodes.length - 1].instruction?.kind === 'jump';
    return item.predecessors.length === 1 && item.predecessors[0] === previous && !isAfterJump;
  }

  private writeBlock(block: Block): void {
    const { code, instructions } = this;
    const { nodes, entryId, stepsToCheck } = block;
    this.block = block;
    code.unpaidSteps = block.unpaidSteps ?? 0;
    if (entryId !== 0)
      code.exitIf(nodes[0], () => code.get(code.stepsLeft).with(Op.ltS, stepsToCheck), entryId);
    instructions.beginBlock(nodes);
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      const isLast = index === nodes.length - 1;
      const kind = node.instruction?.kind;
      instructions.checkUnchanged(node);
      if (kind === 'jump') this.writeJump(node, isLast);
      else if (node.successors.length === 2) this.writeConditionalBranch(node);
      else {
        if (kind === 'branch' || kind === 'trap') this.writeLink(node);
        else instructions.write(node);
        if (kind === 'branch' || isLast) this.endRun(node, () => code.const(Number(kind === 'branch')));
        else if (this.recordsRuns) code.unrecordedSteps++;
        code.unpaidSteps++;
        if (isLast) this.goTo(0);
      }
    }
  }

  private get recordsRuns(): boolean {
    return this.machine.timingModels.length > 0;
  }

  private endRun(last: FlowNode, pushJumps: () => unknown): void {
    if (this.recordsRuns) writeRun(this.code, last, pushJumps);
  }

  /** What an unconditional branch or a trap does besides leaving. */
  private writeLink(node: FlowNode): void {
    if (node.instruction?.kind === 'branch') this.trackBranch(node);
    else if (this.machine.calls && node.pc >= 0) writeKernelEntry(this.code);
    this.link(node);
  }

  private link({ pc, destination }: FlowNode): void {
    if (destination !== R31) this.code.const(followingPc(pc)).assign(destination);
  }

  private trackBranch(node: FlowNode): void {
    const { calls } = this.machine;
    if (calls && rcOf(node.word) === LP)
      writeCall(this.code, calls, node, () =>
        this.code.const(node.successors[0].wordIndex & (MEMORY_WORDS - 1)),
      );
  }

  private writeConditionalBranch(node: FlowNode): void {
    const { code, block } = this;
    const pushCondition = (isTaken: boolean): void => {
      code.register(raOf(node.word));
      if (isTaken === (node.instruction?.name === 'BEQ')) code.op(Op.eqz);
    };
    if (this.machine.calls && rcOf(node.word) === LP) {
      pushCondition(true);
      code.open(Op.if);
      this.trackBranch(node);
      code.end();
    }
    this.endRun(node, () => {
      pushCondition(false);
      code.op(Op.eqz);
    });
    // The successor that comes next in the function is left for last, so that control can run on into it.
    const first = block.successors[0] === this.region.blocks[block.position + 1] ? 1 : 0;
    code.unpaidSteps++;
    this.goTo(first, () => {
      pushCondition(first === 0);
      this.link(node);
    });
    this.goTo(1 - first);
  }

  private writeJump(node: FlowNode, isLast: boolean): void {
    const { code } = this;
    const target = code.scratch[3];
    this.trackJump(node);
    this.endRun(node, () => code.const(1));
    code.register(raOf(node.word)).set(target);
    this.link(node);
    code.unpaidSteps++;
    // An interrupt that waits must be taken as soon as the supervisor is left.
    const pushMiss = ({ pc }: FlowNode): void => {
      // An address from a table of labels lacks the supervisor bit, which `kalways` keeps all the same.
      if (this.mayLeaveSupervisor(node)) code.get(target).with(Op.ne, pc);
      else
        code
          .get(target)
          .with(Op.and, WORD_ADDRESS_BITS)
          .with(Op.ne, pc & WORD_ADDRESS_BITS);
      if (pc >= 0 && node.pc < 0) code.loadAt(INTERRUPTS).op(Op.or);
    };
    if (isLast) {
      node.successors.forEach((expected, index) =>
        this.goTo(index, () => (pushMiss(expected), code.op(Op.eqz))),
      );
      return this.jumpAnywhere(node, target);
    }
    pushMiss(node.successors[0]);
    this.inIf(() => this.jumpAnywhere(node, target));
  }

  private trackJump(node: FlowNode): void {
    const { code } = this;
    const { calls, mmu } = this.machine;
    if (!calls) return;
    const base = raOf(node.word);
    if (base === XP) return this.mayLeaveSupervisor(node) ? writeKernelExit(code, node) : undefined;
    if (mmu.isSegmented && this.mayLeaveSupervisor(node))
      code.exitIf(node, () => code.register(base).with(Op.geS, 0));
    if (rcOf(node.word) === LP) writeCall(code, calls, node, () => toWordIndex(code.register(base)));
    else writeReturn(code, calls, node);
  }

  /** Looks up the entry at the address in a local. */
  private jumpAnywhere(node: FlowNode, target: number): void {
    const { code } = this;
    const { root, space } = this.region;
    const address = code.scratch[0];
    const leaveIf = (pushCondition: () => unknown): void => {
      code.const(NO_ENTRY);
      pushCondition();
      code.br(LEAVE, Op.brIf).op(Op.drop);
    };
    const dispatch = (isSupervisor: boolean): void => {
      leaveIf(() => code.get(address).with(Op.geU, WORD_BYTES * space.words));
      code.get(address).with(Op.shrU, 2).with(Op.add, space.baseWord).entryAtWord(isSupervisor);
      // A jump that was predicted seldom goes elsewhere, and is kept out of the loops, which then compile better.
      if (node.successors.length > 0 || (this.machine.mmu.isSegmented && isSupervisor !== node.pc < 0))
        code.br(LEAVE);
      else code.set(code.entryLocal).br(root.items);
    };
    code.payUntil(0);
    code.get(target).with(Op.and, WORD_ADDRESS_BITS).set(address);
    if (this.mayLeaveSupervisor(node)) {
      code.get(target).with(Op.geS, 0).open(Op.if);
      code.storeAt(PC, () => code.get(address));
      leaveIf(() => code.loadAt(INTERRUPTS));
      if (this.machine.mmu.isSegmented)
        code.get(address).loadAt(SEGMENT_BASE).op(Op.add).with(Op.and, WORD_ADDRESS_BITS).set(address);
      dispatch(false);
      code.end();
    }
    code.storeAt(PC, () => code.get(address).with(Op.or, node.pc & SUPERVISOR_BIT));
    dispatch(node.pc < 0);
  }

  private mayLeaveSupervisor({ pc }: FlowNode): boolean {
    return pc < 0 && !this.machine.program.options.kalways;
  }

  /** Goes to a successor of the block, at once or if `pushCondition` leaves anything but 0 on the stack. */
  private goTo(index: number, pushCondition?: () => unknown): void {
    const { code, block } = this;
    const target = block.successors[index];
    if (!target || !holds(this.region.root, target)) {
      const { pc } = block.nodes[block.nodes.length - 1].successors[index];
      const leave = (): void => this.leaveFor(pc, target);
      if (!pushCondition) return leave();
      pushCondition();
      return this.inIf(leave);
    }

    code.payUntil((target.unpaidSteps ??= code.unpaidSteps));
    let loop = block.loop as Loop;
    while (!holds(loop, target)) loop = loop.parent as Loop;
    const isBackward = target.position <= block.position;
    const item = isBackward ? loop : itemHolding(target, loop);
    if (item.kind === 'loop' && this.hasDispatch(item))
      code
        .const(item.items[0] === target && item !== this.region.root ? 0 : target.entryId)
        .set(code.entryLocal);
    const label = isBackward ? loop.items : item;
    if (pushCondition) {
      pushCondition();
      code.br(label, Op.brIf);
    } else if (isBackward || loop !== block.loop || loop.items[loop.items.indexOf(block) + 1] !== item)
      code.br(label);
  }

  /** Goes to a block of another region, or to whatever entry a PC may have. */
  private leaveFor(pc: number, target: Block | undefined): void {
    const { code } = this;
    code.payUntil(0);
    if (target) return void code.const(target.entryId).br(LEAVE);
    const { words, baseWord } = pc < 0 ? { words: this.machine.mmu.memoryWords, baseWord: 0 } : code.space;
    const word = (pc & WORD_ADDRESS_BITS) / WORD_BYTES;
    code.storeAt(PC, () => code.const(pc));
    if (word < words) code.const(baseWord + word).entryAtWord(pc < 0);
    else code.const(NO_ENTRY);
    code.br(LEAVE);
  }

  /** Writes a way out that is taken if the value on the stack is not 0. */
  private inIf(writeLeaving: () => void): void {
    const { code } = this;
    const { unpaidSteps } = code;
    code.open(Op.if);
    writeLeaving();
    code.end().unpaidSteps = unpaidSteps;
  }
}

/** The item of `loop` that is the block or holds it. */
function itemHolding(block: Block, loop: Loop): Item {
  let item: Item = block;
  for (let around = block.loop; around && around !== loop; around = around.parent) item = around;
  return item;
}
