import type { Assignment } from '../../assignment/assignment';
import type { Fault } from '../../coursework/strength/faults';
import { tryFault } from '../../coursework/strength/strength';
import type { FaultResult } from '../../coursework/strength/strength';

export function run({ assignment, fault }: { assignment: Assignment; fault: Fault }): FaultResult {
  return tryFault(assignment, fault);
}
