// Records what translated code runs, for the timing models that take whole runs of instructions.
import { WORD_BYTES } from '../../architecture';
import { Op } from '../../wasm';
import { Control, controlAddress, RUN_WORDS, RUNS_START } from '../layout';
import type { Machine } from '../machine';
import { RUN_RECORD_LENGTH } from '../timing-model';
import type { FlowNode } from './flow-graph';
import type { RegionCode } from './region-code';

/** The most steps in one call of translated code: each may be a run of its own. */
export const MOST_RECORDED_STEPS = Math.floor(RUN_WORDS / RUN_RECORD_LENGTH);

/** Records the run that ends with `last`. `pushJumps` leaves 1 on the stack if that jumps, and 0 if not. */
export function writeRun(code: RegionCode, last: FlowNode, pushJumps: () => unknown): void {
  const record = code.scratch[0];
  const length = controlAddress(Control.RunBytes);
  const count = code.unrecordedSteps + 1;
  code.storeAt(length, () =>
    code
      .loadAt(length)
      .tee(record)
      .with(Op.add, WORD_BYTES * RUN_RECORD_LENGTH),
  );
  code
    .get(record)
    .const(last.wordIndex + 1 - count)
    .access(Op.store, RUNS_START);
  code.get(record);
  pushJumps();
  code.with(Op.add, 2 * count).access(Op.store, RUNS_START + WORD_BYTES);
  code
    .get(record)
    .loadAt(controlAddress(Control.CallDepth))
    .access(Op.store, RUNS_START + 2 * WORD_BYTES);
  code.unrecordedSteps = 0;
}

/** Hands the recorded runs to the timing models, with a last one of the `unrecordedSteps` before the PC. */
export function retireRuns(machine: Machine, runs: Int32Array, unrecordedSteps: number): void {
  const { control, memory } = machine;
  let length = control[Control.RunBytes] / WORD_BYTES;
  control[Control.RunBytes] = 0;
  if (unrecordedSteps > 0) {
    runs[length++] = machine.pcWord - unrecordedSteps;
    runs[length++] = 2 * unrecordedSteps;
    runs[length++] = control[Control.CallDepth];
  }
  for (const model of machine.timingModels) model.retireRuns?.(memory, runs, length);
}
