import type { Machine } from '../../beta/machine/machine';
import { dataWordOf, nextStepOf, segmentRegisterOf } from '../../beta/machine/next-step';
import type { Accesses } from '../frame';
import { RecentSteps } from './recent-steps';
import type { Recording } from './recording';

const RECENT_STEPS = 500;

type Access = { kind: 'load' | 'store'; byteAddress: number } | undefined;

function nextAccessOf(machine: Machine): Access {
  const next = nextStepOf(machine);
  const kind = next.kind === 'execute' ? next.instruction.kind : undefined;
  if ((kind !== 'load' && kind !== 'store') || segmentRegisterOf(machine) !== undefined) return undefined;
  return { kind, byteAddress: 4 * dataWordOf(machine) };
}

/** Finds what a run has lately read and written. */
export class RecentAccesses {
  private readonly steps: RecentSteps<Access>;

  constructor(recording: Recording) {
    this.steps = new RecentSteps(recording, RECENT_STEPS, nextAccessOf);
  }

  find(): Accesses {
    const accesses = this.steps.find();
    const addressesOf = (kind: string): number[] =>
      accesses.flatMap((access) => (access?.kind === kind ? access.byteAddress : []));
    return { reads: addressesOf('load'), writes: addressesOf('store') };
  }
}
