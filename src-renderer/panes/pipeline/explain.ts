// A sentence for each thing in the diagram, with the source lines that it is about.
import { registerName } from '../../../src-main/beta/architecture';
import type { Place } from '../../../src-main/protocol/debug';
import type {
  Fetched,
  Hazard,
  PipelineColumn,
  PipelineView,
  Slot,
  Stage,
} from '../../../src-main/protocol/timing';

export interface DiagramNote {
  sentence: string;
  places: Place[];
}

const WORK_OF: Record<Stage, string> = {
  IF: 'is fetched from memory',
  RF: 'reads its registers',
  ALU: 'is in the ALU',
  MEM: 'is in the memory stage',
  WB: 'is in the last stage, which writes a result to its register',
};

const about = (sentence: string, ...instructions: Fetched[]): DiagramNote => ({
  sentence,
  places: instructions.flatMap(({ place }) => place ?? []),
});

const stepOf = ({ steps }: PipelineView, step: number): PipelineView['steps'][number] =>
  steps[step - steps[0].step];

function producerOf(view: PipelineView, { producer }: Hazard): Fetched {
  const { fetched, path } = stepOf(view, producer);
  return path.kind === 'trap' || path.kind === 'interrupt'
    ? { ...fetched, disassembly: `the ${path.kind}` }
    : fetched;
}

function explainStall(view: PipelineView, step: number, hazard: Hazard): DiagramNote {
  const [reader, writer] = [stepOf(view, step).fetched, producerOf(view, hazard)];
  const reason =
    view.mode === 'bypass'
      ? `${writer.disassembly} gets it from memory only in WB`
      : `${writer.disassembly} writes it only at the end of WB`;
  return about(
    `Stall: ${reader.disassembly} waits in RF for ${registerName(hazard.register)}, as ${reason}.`,
    reader,
    writer,
  );
}

function explainAnnulment(view: PipelineView, step: number): DiagramNote {
  const { fetched, behind, path } = stepOf(view, step);
  const reason =
    path.kind === 'trap'
      ? 'traps in RF, where it becomes a branch to the handler that saves PC + 4 in XP'
      : path.kind === 'jump'
        ? 'jumps from RF'
        : 'is taken in RF';
  return about(
    `Annulled: ${behind.disassembly} is fetched in vain, as ${fetched.disassembly} ${reason}.`,
    fetched,
    behind,
  );
}

export function explainBypass(view: PipelineView, { step }: PipelineColumn, hazard: Hazard): DiagramNote {
  const [reader, writer] = [stepOf(view, step).fetched, producerOf(view, hazard)];
  const register = registerName(hazard.register);
  return about(
    `Bypass: ${reader.disassembly} takes ${register} from ${writer.disassembly} in ${hazard.stage}, before the register is written.`,
    reader,
    writer,
  );
}

export function explainSlot(
  view: PipelineView,
  column: PipelineColumn,
  slot: Slot,
  stage: Stage,
): DiagramNote {
  if (slot.kind === 'stall') return explainStall(view, slot.step, slot.hazard);
  if (slot.kind === 'annulled') return explainAnnulment(view, slot.step);
  if (column.stall && (stage === 'IF' || stage === 'RF'))
    return explainStall(view, column.step, column.stall);
  if (slot.kind === 'fetch') {
    if (slot.isAnnulled) return explainAnnulment(view, column.step);
    return about(`${slot.fetched.disassembly} ${WORK_OF.IF}.`, slot.fetched);
  }
  const { fetched, behind, path, isLast } = stepOf(view, slot.step);
  const { disassembly } = fetched;
  if (isLast) return about(`${disassembly} stops the machine. The instructions before it finish.`, fetched);
  if (path.kind === 'trap') return explainAnnulment(view, slot.step);
  if (path.kind !== 'interrupt') return about(`${disassembly} ${WORK_OF[stage]}.`, fetched);
  return about(
    `Interrupt: it replaced ${disassembly} in IF with a branch to the handler, which saves PC + 4 in XP.`,
    fetched,
    behind,
  );
}

/** All that is out of the ordinary in a cycle. */
export function explainColumn(view: PipelineView, column: PipelineColumn): DiagramNote[] {
  const [inIf, inRf] = column.slots;
  const bypasses = column.bypasses.filter(
    ({ register }, index, all) => all.findIndex((other) => other.register === register) === index,
  );
  const held = inRf?.kind === 'instruction' ? stepOf(view, inRf.step) : undefined;
  const isSpecial =
    column.stall || inRf?.kind === 'annulled' || held?.isLast || held?.path.kind === 'interrupt';
  const isAnnulling = !column.stall && inIf?.kind === 'fetch' && inIf.isAnnulled;
  return [
    ...bypasses.map((hazard) => explainBypass(view, column, hazard)),
    ...(inRf && isSpecial ? [explainSlot(view, column, inRf, 'RF')] : []),
    ...(isAnnulling ? [explainAnnulment(view, column.step)] : []),
  ];
}
