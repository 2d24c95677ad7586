import { MEMORY_WORDS, R31, WORD_BYTES } from '../../architecture';
import { FunctionBody, Op } from '../../wasm';
import { ENTRIES_START, REGISTERS_START } from '../layout';
import type { CodeSpace } from './coverage';
import type { FlowNode } from './flow-graph';

/** A way back to JavaScript, before the instruction at `pc` has had any effect. */
export interface Exit {
  pc: number;
  /** Steps that were taken, but not yet subtracted from the budget. */
  unpaidSteps: number;
  /** Not 0 if the budget was too small to go on from this entry. */
  entryId: number;
  /** How many instructions just before `pc` are missing from the recorded runs. */
  unrecordedSteps: number;
}

/**
 * A region's function gives back the id of the entry to go on at, or `~index` of an `Exit`, or this: the PC is in
 * its `Control` word, and has no entry.
 */
export const NO_ENTRY = 0;

/** The label of the block whose result the function gives back. */
export const LEAVE = 'leave';

/** The function of one region, while it is written. The Beta's registers live in locals. */
export class RegionCode extends FunctionBody {
  /** The function's parameter: the entry that the next dispatch leads to. */
  readonly entryLocal = 0;
  readonly stepsLeft = this.newLocal();
  /** For values that last no longer than one instruction. */
  readonly scratch = [this.newLocal(), this.newLocal(), this.newLocal(), this.newLocal()];
  /** Steps before the present instruction that are not yet subtracted from `stepsLeft`. */
  unpaidSteps = 0;
  /** Steps before the present instruction that are not yet in a recorded run. */
  unrecordedSteps = 0;
  private readonly registerLocals: number[] = [];

  constructor(
    readonly space: CodeSpace,
    private readonly exits: Exit[],
    read: Set<number>,
    private readonly written: Set<number>,
  ) {
    super();
    for (const register of new Set([...read, ...written])) {
      if (register === R31) continue;
      this.registerLocals[register] = this.newLocal();
    }
  }

  loadRegisters(): void {
    this.registerLocals.forEach((local, register) =>
      this.loadAt(REGISTERS_START + WORD_BYTES * register).set(local),
    );
  }

  storeRegisters(): void {
    for (const register of this.written)
      if (register !== R31)
        this.storeAt(REGISTERS_START + WORD_BYTES * register, () => this.register(register));
  }

  register(register: number): this {
    if (register === R31) return this.const(0);
    const local = this.registerLocals[register];
    return local ? this.get(local) : this.loadAt(REGISTERS_START + WORD_BYTES * register);
  }

  assign(register: number): this {
    return register === R31 ? this.op(Op.drop) : this.set(this.registerLocals[register]);
  }

  /** Subtracts steps from the budget until `unpaidSteps` are left unpaid. */
  payUntil(unpaidSteps: number): void {
    if (unpaidSteps === this.unpaidSteps) return;
    this.get(this.stepsLeft)
      .with(Op.sub, this.unpaidSteps - unpaidSteps)
      .set(this.stepsLeft);
    this.unpaidSteps = unpaidSteps;
  }

  /** Leaves before `node` if `pushCondition` leaves anything but 0 on the stack. */
  exitIf({ pc }: FlowNode, pushCondition: () => unknown, entryId = 0): void {
    const { unpaidSteps, unrecordedSteps } = this;
    this.const(~(this.exits.push({ pc, unpaidSteps, entryId, unrecordedSteps }) - 1));
    pushCondition();
    this.br(LEAVE, Op.brIf).op(Op.drop);
  }

  /** Turns the word index on the stack into the id of the entry there, for a mode. */
  entryAtWord(isSupervisor: boolean): this {
    return this.with(Op.shl, 1).access(Op.load16, ENTRIES_START + (isSupervisor ? 2 * MEMORY_WORDS : 0));
  }
}
