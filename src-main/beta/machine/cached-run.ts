import { relativeTarget } from '../instructions';
import { Cache } from './cache';
import type { Machine, Stop } from './machine';
import { dataAddressOf, outlookOf } from './outlook';

/** `machine.run`, one step at a time, with each completed step's accesses shown to the cache. */
export function runWithCache(machine: Machine, cache: Cache, budget: number): Stop {
  for (let done = 0; done < budget; done++) {
    const { pc } = machine;
    const outlook = outlookOf(machine);
    const kind = outlook.kind === 'execute' ? outlook.instruction.kind : undefined;
    const dataAddress =
      kind === 'loadRelative' ? relativeTarget(pc, machine.nextWord) : dataAddressOf(machine);
    const stop = machine.run(1);
    if (stop !== 'limit') return stop;
    cache.access('fetch', pc);
    if (kind === 'load' || kind === 'loadRelative') cache.access('read', dataAddress);
    else if (kind === 'store') cache.access('write', dataAddress);
  }
  return 'limit';
}

/** The cache at the end of a run: BSim counts the fetch of the HALT, or of whatever else it stops at. */
export function withFinalFetch(machine: Machine, cache: Cache): Cache {
  const final = new Cache(cache.settings);
  final.restore(cache.save());
  final.access('fetch', machine.pc);
  return final;
}
