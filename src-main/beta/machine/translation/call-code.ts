// Keeps the `CallStack` up to date from translated code. Each function does as the method that it names.
import { LP, MEMORY_WORDS, SP, WORD_BYTES } from '../../architecture';
import { raOf } from '../../instructions';
import { Op } from '../../wasm';
import { CallRecord, MOST_RECORDED_CALLS, STACK_REGISTERS } from '../call-stack';
import type { CallStack } from '../call-stack';
import { CALL_RECORDS_START, Control, controlAddress, FLAGS_START } from '../layout';
import { Watch } from '../observer';
import type { FlowNode } from './flow-graph';
import type { RegionCode } from './region-code';

const DEPTH = controlAddress(Control.CallDepth);
const PEAK = controlAddress(Control.PeakCallDepth);
const USER_DEPTH = controlAddress(Control.UserDepth);
const USER_SP = controlAddress(Control.UserSp);
const USER_BASE = controlAddress(Control.UserBase);
const SEGMENT_BASE = controlAddress(Control.SegmentBase);

const fieldAddress = (field: number): number => CALL_RECORDS_START + WORD_BYTES * field;

/** Turns the PC on the stack into its word index. */
export function toWordIndex(code: RegionCode): RegionCode {
  return code
    .with(Op.shrU, 2)
    .with(Op.add, code.space.baseWord)
    .with(Op.and, MEMORY_WORDS - 1);
}

/** `enter`. */
export function writeCall(
  code: RegionCode,
  calls: CallStack,
  node: FlowNode,
  pushEntryWord: () => unknown,
): void {
  const [level, record] = code.scratch;
  code.storeAt(DEPTH, () => code.loadAt(DEPTH).tee(level).with(Op.add, 1));
  code.get(level).loadAt(PEAK).op(Op.geS).open(Op.if);
  code.storeAt(PEAK, () => code.get(level).with(Op.add, 1)).end();

  code.get(level).with(Op.ltU, MOST_RECORDED_CALLS).open(Op.if);
  code
    .get(level)
    .with(Op.mul, WORD_BYTES * calls.recordWords)
    .tee(record);
  pushEntryWord();
  code.access(Op.store, fieldAddress(CallRecord.Entry));
  code
    .get(record)
    .const((node.wordIndex + 1) & (MEMORY_WORDS - 1))
    .access(Op.store, fieldAddress(CallRecord.Return));
  calls.tracked.forEach((register, index) =>
    code
      .get(record)
      .register(register)
      .access(Op.store, fieldAddress(CallRecord.Saved + index)),
  );
  code.end();
}

/** `isReturn`, `isOddReturn` and `leave`. A return that an observer must hear of leaves translated code first. */
export function writeReturn(code: RegionCode, calls: CallStack, node: FlowNode): void {
  const [level, record, stackChanges] = code.scratch;
  const base = raOf(node.word);
  const pushChanges = (from: number, to: number): void => {
    for (let index = from; index < to; index++) {
      code.get(record).access(Op.load, fieldAddress(CallRecord.Saved + index));
      code.register(calls.tracked[index]).op(Op.xor).op(Op.or);
    }
  };
  const pushTargetChange = (): RegionCode =>
    toWordIndex(code.register(base)).get(record).access(Op.load, fieldAddress(CallRecord.Return)).op(Op.xor);

  code.open(Op.block, node).loadAt(DEPTH).with(Op.sub, 1).tee(level);
  if (node.pc < 0) code.loadAt(USER_DEPTH);
  else code.const(0);
  code.op(Op.ltS).br(node, Op.brIf);
  if (base !== LP) code.get(level).with(Op.geU, MOST_RECORDED_CALLS).br(node, Op.brIf);

  code.get(level).with(Op.ltU, MOST_RECORDED_CALLS).open(Op.if);
  code
    .get(level)
    .with(Op.mul, WORD_BYTES * calls.recordWords)
    .set(record);
  if (base !== LP) pushTargetChange().br(node, Op.brIf);
  pushTargetChange();
  pushChanges(0, STACK_REGISTERS);
  code.tee(stackChanges);
  pushChanges(STACK_REGISTERS, calls.tracked.length);
  code.open(Op.if).loadAt(controlAddress(Control.AuditsReturns)).open(Op.if);
  code.exitIf(node, () =>
    code
      .loadAt(FLAGS_START + node.wordIndex, Op.load8)
      .with(Op.and, Watch.StackOnly)
      .op(Op.eqz)
      .get(stackChanges)
      .op(Op.or),
  );
  code.end().end().end();
  code.storeAt(DEPTH, () => code.get(level)).end();
}

/** `enterKernel`. */
export function writeKernelEntry(code: RegionCode): void {
  code.storeAt(USER_DEPTH, () => code.loadAt(DEPTH));
  code.storeAt(USER_SP, () => code.register(SP));
  code.storeAt(USER_BASE, () => code.loadAt(SEGMENT_BASE));
}

/** `leaveKernel`, if the jump goes to user mode. A switch to another process leaves translated code first. */
export function writeKernelExit(code: RegionCode, node: FlowNode): void {
  code.register(raOf(node.word)).with(Op.geS, 0).open(Op.if);
  code.exitIf(node, () =>
    code.register(SP).loadAt(USER_SP).op(Op.xor).loadAt(SEGMENT_BASE).loadAt(USER_BASE).op(Op.xor).op(Op.or),
  );
  code.storeAt(DEPTH, () => code.loadAt(USER_DEPTH)).end();
}
