import type { CallStack } from '../../beta/machine/call-stack';
import { noWatches, Watch } from '../../beta/machine/observer';
import type { Observer } from '../../beta/machine/observer';

/** Tells of an event at the instruction that is about to run, and answers whether to pause. */
export type Hit = (kind: 'breakpoint' | 'watchpoint' | 'arrival', describe?: () => string) => boolean;

/** An event to look for. The same trigger serves to run forward to the next one, and to search back for the last. */
export type Trigger = (hit: Hit) => Observer;

/** Arriving at one of these words, or at any word, while `holds`. */
export function arrivalAt(words: number[] | 'anywhere', holds: () => boolean = () => true): Trigger {
  const watches = noWatches();
  if (words === 'anywhere') watches.fill(Watch.Fetch);
  else for (const wordIndex of words) watches[wordIndex] = Watch.Fetch;
  return (hit) => ({ watches, beforeFetch: () => holds() && hit('arrival') });
}

/** Arriving back in the caller of the innermost call. */
export function returnFrom(calls: CallStack): Trigger {
  const { depth } = calls;
  return arrivalAt([calls.returnWordAt(calls.recordedDepth - 1)], () => calls.depth < depth);
}

export function arrivalAtDepth(calls: CallStack, depth: number): Trigger {
  return arrivalAt('anywhere', () => calls.depth === depth);
}
