import { Refusal } from '../base/refusal';
import type { Machine } from '../beta/machine/machine';
import { Pipeline, PIPELINE_MODES } from '../beta/timing/pipeline';
import type { PipelineMode } from '../beta/timing/pipeline';

/** What a pipeline has lost to hazards. */
export interface Delays {
  stalls: number;
  annulled: number;
}

/** A machine on which steps may choose a pipeline has both from its start, as neither can join a run midway. */
export function bothPipelines(): Pipeline[] {
  return PIPELINE_MODES.map((mode) => new Pipeline(mode));
}

/** Since the machine's first instruction. */
export function delaysOf({ timingModels }: Machine, mode: PipelineMode): Delays {
  const pipeline = timingModels.find((model) => model instanceof Pipeline && model.mode === mode);
  return (pipeline as Pipeline).report();
}

export function knownDelays(delays: Delays | undefined): Delays {
  if (delays) return delays;
  throw new Refusal(
    'No pipeline has counted this. Put "pipeline bypass" or "pipeline stall" before the call or the move.',
  );
}
