import { disassemble } from '../beta/disassembler';
import { decode } from '../beta/instructions';
import { datapathOf } from '../beta/machine/datapath';
import type { Machine } from '../beta/machine/machine';
import { placeOfWord } from '../beta/program';
import { Pipeline, REMEMBERED_STALLS } from '../beta/timing/pipeline';
import type { PipelineMode } from '../beta/timing/pipeline';
import { columnsOf } from '../beta/timing/pipeline-diagram';
import type { Fetched, PipelineColumn, PipelineStep } from '../beta/timing/pipeline-diagram';
import { RecentSteps } from './history/recent-steps';
import type { Recording } from './history/recording';

/** The diagram, up to the last cycle that the machine's next instruction spends in RF. */
export interface PipelineDiagram {
  mode: PipelineMode;
  /** The machine's step. It is the last of `steps`. */
  step: number;
  steps: PipelineStep[];
  columns: PipelineColumn[];
}

type Seen = Omit<PipelineStep, 'stalls'>;

/** Enough steps before the first column that is shown to fill ALU, MEM and WB, and to explain their stalls. */
const LEADING_STEPS = 5;

/** Draws the diagram at any step of one run, from the few steps before it. */
export class PipelineDiagrams {
  private readonly recent: RecentSteps<Seen>;

  constructor(readonly recording: Recording) {
    this.recent = new RecentSteps(recording, REMEMBERED_STALLS, look);
  }

  /** `pipeline` is one of the machine's timing models. */
  draw(pipeline: Pipeline): PipelineDiagram {
    const { machine } = this.recording;
    const past = this.recent
      .find()
      .map((seen, index, { length }) => ({ ...seen, stalls: pipeline.recentStalls(length - 1 - index) }));
    const next = look(machine);
    const steps = [...past, { ...next, stalls: stallsOf(next, pipeline, machine) }];

    // The columns are numbered from the present, the only cycle that the model knows.
    const columns = columnsOf(steps, pipeline.mode, machine.program.profile);
    const present = columns.findIndex(
      ({ slots: [, inRf] }) => inRf?.kind === 'instruction' && inRf.step === next.step,
    );
    const firstShown = steps[0].step === 0 ? 0 : Math.min(steps[0].step + LEADING_STEPS, next.step);
    return {
      mode: pipeline.mode,
      step: next.step,
      steps,
      columns: columns
        .map((column, index) => ({ ...column, cycle: pipeline.cycle + 1 + index - present }))
        .filter(({ step }) => step >= firstShown),
    };
  }
}

function look(machine: Machine): Seen {
  const { program, memory, standstill } = machine;
  const fetchedAt = (pc: number): Fetched => {
    const wordIndex = machine.mmu.wordIndex(pc);
    return {
      pc,
      disassembly: disassemble(memory[wordIndex], 4 * wordIndex, program),
      name: decode(memory[wordIndex], program.profile)?.name ?? 'LONG',
      place: placeOfWord(program, wordIndex) ?? null,
    };
  };
  const path = datapathOf(machine);
  return {
    step: machine.steps,
    path,
    fetched: fetchedAt(path.pc),
    behind: fetchedAt(path.kind === 'interrupt' ? path.nextPc : path.pcPlus4),
    isLast: standstill === 'halt' || standstill === 'fault',
  };
}

/** Tries the step on a copy of the model. */
function stallsOf({ path: { instruction, kind } }: Seen, pipeline: Pipeline, { program }: Machine): number {
  const copy = new Pipeline(pipeline.mode);
  copy.reset(program);
  copy.restore(pipeline.save());
  copy.retire({
    word: instruction,
    jumps: false,
    event: kind === 'trap' || kind === 'interrupt' ? kind : undefined,
  });
  return copy.recentStalls(0);
}
