// The stage-by-cycle diagram of a few steps. Stalls come from the `Pipeline`; this lays them out.
import { R31, XP } from '../architecture';
import type { Place } from '../diagnostic';
import type { Datapath } from '../machine/datapath';
import type { MachineProfile } from '../profiles';
import { destination, firstSource, operandsOf, operandTableOf, secondSource } from './operands';
import type { PipelineMode } from './pipeline';

export const STAGES = ['IF', 'RF', 'ALU', 'MEM', 'WB'] as const;

export type Stage = (typeof STAGES)[number];

/** A word of the program, as the diagram names it. */
export interface Fetched {
  pc: number;
  disassembly: string;
  /** The instruction's own name, where the disassembly may use a shorthand: ADD for MOVE. */
  name: string;
  place: Place | null;
}

/** One step of the machine. */
export interface PipelineStep {
  step: number;
  fetched: Fetched;
  path: Datapath;
  stalls: number;
  /** What IF holds while this is in RF. */
  behind: Fetched;
  /** A HALT or a fault: it stays in RF while the instructions before it finish. */
  isLast: boolean;
}

/** What a stage holds in one cycle. `step` is that of the instruction or, for a NOP, of the instruction that caused it. */
export type Slot =
  | { kind: 'fetch'; step: number; fetched: Fetched; isAnnulled: boolean }
  | { kind: 'instruction' | 'annulled'; step: number }
  | { kind: 'stall'; step: number; hazard: Hazard };

/** RF needs a register that an instruction in a later stage has not yet written. */
export interface Hazard {
  register: number;
  /** Which of the register file's two read ports. */
  port: 0 | 1;
  stage: Stage;
  producer: number;
}

export interface PipelineColumn {
  cycle: number;
  /** The machine's step: the first instruction that has not left RF. */
  step: number;
  /** In the order of `STAGES`. Null is an empty stage, at the start or the end of the run. */
  slots: (Slot | null)[];
  /** What holds IF and RF in this cycle. */
  stall: Hazard | null;
  bypasses: Hazard[];
}

function annulsFetch({ signals: { PCSEL } }: Datapath): boolean {
  return PCSEL >= 1 && PCSEL <= 3;
}

/**
 * The columns of consecutive steps, with the first as cycle 1. Unless the run starts with them, the first few
 * columns lack what was in the later stages.
 */
export function columnsOf(
  steps: PipelineStep[],
  mode: PipelineMode,
  profile: MachineProfile,
): PipelineColumn[] {
  const table = operandTableOf(profile);
  const registersOf = ({
    path: { instruction, kind },
  }: PipelineStep): { sources: number[]; result: number } => {
    if (kind === 'trap' || kind === 'interrupt') return { sources: [], result: XP };
    const operands = operandsOf(table, instruction);
    const sources = [firstSource(instruction, operands), secondSource(instruction, operands)];
    return { sources, result: destination(instruction, operands) };
  };
  const stepAt = (step: number): PipelineStep => steps[step - steps[0].step];

  const columns: PipelineColumn[] = [];
  /** What ALU, MEM and WB hold. */
  let later: (Slot | null)[] = [null, null, null];
  function addColumn(step: number, inIf: Slot, inRf: Slot | null, passedOn: Slot | null): PipelineColumn {
    const slots = [inIf, inRf, ...later];
    columns.push({ cycle: columns.length + 1, step, slots, stall: null, bypasses: [] });
    later = [passedOn, ...later.slice(0, 2)];
    return columns[columns.length - 1];
  }

  /** For each source, the latest instruction in flight that writes it. */
  function hazardsOf(reader: PipelineStep): Hazard[] {
    return registersOf(reader).sources.flatMap((register, port) => {
      const index = later.findIndex(
        (slot) => slot?.kind === 'instruction' && registersOf(stepAt(slot.step)).result === register,
      );
      const slot = later[index];
      if (register === R31 || slot?.kind !== 'instruction') return [];
      return [{ register, port: port as 0 | 1, stage: STAGES[2 + index], producer: slot.step }];
    });
  }

  for (const current of steps) {
    const { step, path, isLast } = current;
    const itself: Slot = { kind: 'fetch', step, fetched: current.fetched, isAnnulled: false };
    const isAnnulled = !isLast && annulsFetch(path);
    const behind: Slot = { kind: 'fetch', step: step + 1, fetched: current.behind, isAnnulled };
    const previous = stepAt(step - 1) as PipelineStep | undefined;
    const slot: Slot = { kind: 'instruction', step };
    if (step === 0) addColumn(step, itself, null, null);
    if (previous && annulsFetch(previous.path)) {
      const nop: Slot = { kind: 'annulled', step: previous.step };
      addColumn(step, itself, nop, nop);
    }
    if (isLast) {
      for (let stage = 0; stage < later.length; stage++) addColumn(step, behind, slot, null);
      break;
    }
    for (let stall = 0; stall < current.stalls; stall++) {
      const [hazard] = hazardsOf(current)
        .filter(({ producer }) => mode === 'stall' || stepAt(producer).path.kind === 'load')
        .sort((a, b) => b.producer - a.producer) as (Hazard | undefined)[];
      addColumn(step, behind, slot, hazard ? { kind: 'stall', step, hazard } : null).stall = hazard ?? null;
    }
    const bypasses = hazardsOf(current);
    addColumn(step, behind, slot, slot).bypasses = bypasses;
  }
  return columns;
}
