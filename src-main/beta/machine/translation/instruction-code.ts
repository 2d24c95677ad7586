// Writes each instruction that does not transfer control.
import { WORD_BYTES } from '../../architecture';
import { constantOf, divide, Privileged, raOf, rbOf, rcOf, relativeTarget } from '../../instructions';
import type { Operation } from '../../instructions';
import { Op } from '../../wasm';
import { WORD_ADDRESS_BITS } from '../addresses';
import { INCREMENT, MULTIPLIER, UNUSED_BITS } from '../java-random';
import { Control, controlAddress, FLAGS_START } from '../layout';
import type { Machine } from '../machine';
import { GUARDED_STORE, Watch } from '../observer';
import { accessesOf } from './accesses';
import type { Access, AccessGroup } from './accesses';
import { Seen } from './coverage';
import type { FlowNode } from './flow-graph';
import type { RegionCode } from './region-code';

export class InstructionWriter {
  private accesses = new Map<FlowNode, Access>();
  private readonly groupLocals: number[] = [];
  private groupsInBlock = 0;

  constructor(
    private readonly machine: Machine,
    private readonly code: RegionCode,
    private readonly seen: Uint8Array,
  ) {}

  beginBlock(nodes: FlowNode[]): void {
    this.accesses = accessesOf(nodes, this.seen);
    this.groupsInBlock = 0;
  }

  /** Leaves if a word that the program rewrites is no longer as it was translated. Its constant alone may change. */
  checkUnchanged(node: FlowNode): void {
    if (!this.isRewritten(node)) return;
    const kind = node.instruction?.kind;
    const fixedBits = kind === 'operateConstant' || kind === 'load' || kind === 'store' ? ~0xffff : ~0;
    this.code.exitIf(node, () =>
      this.code
        .loadAt(WORD_BYTES * node.wordIndex)
        .with(Op.xor, node.word)
        .with(Op.and, fixedBits),
    );
  }

  write(node: FlowNode): void {
    const { code } = this;
    const { instruction, word } = node;
    switch (instruction?.kind) {
      case 'operate':
      case 'operateConstant':
        this.operate(node, instruction);
        break;
      case 'loadRelative':
        code.loadAt(WORD_BYTES * code.space.baseWord + (relativeTarget(node.pc, word) & WORD_ADDRESS_BITS));
        break;
      case 'load':
        code.access(Op.load, this.pushAddress(node));
        break;
      case 'store': {
        const offset = this.pushAddress(node);
        return void code.register(rcOf(word)).access(Op.store, offset);
      }
      case 'privileged':
        if (instruction.code === Privileged.RANDOM) this.pushRandom();
        else this.pushCycle();
    }
    code.assign(node.destination);
  }

  private operate(node: FlowNode, { kind, compute, wasm }: Operation & { kind: string }): void {
    const { code } = this;
    const { word } = node;
    const pushB = (): RegionCode =>
      kind === 'operate' ? code.register(rbOf(word)) : this.pushConstant(node);
    const apply = (): void => {
      code.register(raOf(word));
      pushB().bytes.push(...wasm);
    };
    const isKnownDivisor =
      kind === 'operateConstant' && !this.isRewritten(node) && (constantOf(word) + 1) >>> 0 > 1;
    if (compute !== divide || isKnownDivisor) return apply();

    // WebAssembly traps on a divisor of 0, and on the one overflow, which has a divisor of -1.
    pushB().with(Op.add, 1).with(Op.geU, 2).open(Op.if, undefined, true);
    apply();
    code.op(Op.else).exitIf(node, () => pushB().op(Op.eqz));
    code.const(0).register(raOf(word)).op(Op.sub).end();
  }

  private pushConstant(node: FlowNode): RegionCode {
    if (!this.isRewritten(node)) return this.code.const(constantOf(node.word));
    return this.code
      .loadAt(WORD_BYTES * node.wordIndex)
      .with(Op.shl, 16)
      .with(Op.shrS, 16);
  }

  private pushRandom(): void {
    const state = controlAddress(Control.Random);
    this.code.const(0).loadAt(state, Op.load64).const64(MULTIPLIER).op(Op.mul64);
    this.code
      .const64(INCREMENT << UNUSED_BITS)
      .op(Op.add64)
      .access(Op.store64, state);
    this.code.loadAt(state + WORD_BYTES);
  }

  private pushCycle(): void {
    const { code } = this;
    code
      .loadAt(controlAddress(Control.LastCycle))
      .get(code.stepsLeft)
      .op(Op.sub)
      .with(Op.add, code.unpaidSteps + 1);
  }

  /** Tests the address of an LD or ST and pushes it. Returns the offset that the access must add. */
  private pushAddress(node: FlowNode): number {
    const { code } = this;
    const { baseWord, words } = code.space;
    const access = this.accesses.get(node);
    const isStore = node.instruction?.kind === 'store';
    if (access?.kind === 'grouped') {
      const { group, offset } = access;
      if (group.first === node) this.checkGroup(group);
      code.get(group.local);
      return WORD_BYTES * baseWord + offset - group.lowest;
    }
    if (access) {
      const segmentRegister = this.machine.mmu.segmentRegisterAt(node.pc, access.address);
      const wordIndex = baseWord + access.address / WORD_BYTES;
      const isPlain = Number.isInteger(wordIndex) && wordIndex >= baseWord && wordIndex < baseWord + words;
      if (isPlain && isStore)
        code.exitIf(node, () => code.loadAt(FLAGS_START + wordIndex, Op.load8).with(Op.and, GUARDED_STORE));
      if (isPlain || segmentRegister !== undefined) {
        code.const(0);
        return segmentRegister === undefined ? WORD_BYTES * wordIndex : controlAddress(segmentRegister);
      }
    }

    const address = code.scratch[0];
    code.register(raOf(node.word));
    this.pushConstant(node).op(Op.add).tee(address).with(Op.and, 3).open(Op.if);
    code.exitIf(node, () =>
      code.loadAt(FLAGS_START + node.wordIndex, Op.load8).with(Op.and, Watch.Unaligned),
    );
    code.end();
    code.exitIf(node, () =>
      code
        .get(address)
        .with(Op.and, WORD_ADDRESS_BITS)
        .tee(address)
        .with(Op.geU, WORD_BYTES * words),
    );
    if (isStore) {
      code.exitIf(node, () =>
        code
          .get(address)
          .with(Op.shrU, 2)
          .access(Op.load8, FLAGS_START + baseWord)
          .with(Op.and, GUARDED_STORE),
      );
    }
    code.get(address);
    return WORD_BYTES * baseWord;
  }

  /** Leaves unless every address of the group is aligned and in memory, and no word that it stores to is guarded. */
  private checkGroup(group: AccessGroup): void {
    const { code } = this;
    const { first, lowest, highest, storeOffsets } = group;
    const { baseWord, words } = code.space;
    const wordIndex = code.scratch[0];
    group.local = this.groupLocals[this.groupsInBlock++] ??= code.newLocal();
    code
      .register(raOf(first.word))
      .with(Op.add, constantOf(first.word) + lowest)
      .set(group.local);

    const startWords = Math.max(0, words - (highest - lowest) / WORD_BYTES);
    if (storeOffsets.length === 0 && Number.isInteger(Math.log2(startWords)))
      return code.exitIf(first, () => code.get(group.local).with(Op.and, ~(WORD_BYTES * (startWords - 1))));
    // Rotated, an address that is not aligned becomes too large.
    code.exitIf(first, () => code.get(group.local).with(Op.rotr, 2).tee(wordIndex).with(Op.geU, startWords));
    if (storeOffsets.length === 0) return;

    // One load takes the flags of four words.
    const masks: [number, number][] = [];
    for (const word of storeOffsets.map((offset) => (offset - lowest) / WORD_BYTES).sort((a, b) => a - b)) {
      if (masks.length === 0 || word >= masks[0][0] + 4) masks.unshift([word, 0]);
      masks[0][1] |= GUARDED_STORE << (8 * (word - masks[0][0]));
    }
    code.exitIf(first, () =>
      masks.forEach(([word, mask], index) => {
        code
          .get(wordIndex)
          .access(mask === GUARDED_STORE ? Op.load8 : Op.load, FLAGS_START + baseWord + word);
        code.with(Op.and, mask);
        if (index > 0) code.op(Op.or);
      }),
    );
  }

  private isRewritten({ wordIndex }: FlowNode): boolean {
    return (this.seen[wordIndex] & Seen.Rewritten) !== 0;
  }
}
