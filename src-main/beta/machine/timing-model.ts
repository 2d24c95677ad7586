import { isTaken, raOf } from '../instructions';
import type { Instruction } from '../instructions';
import type { Program } from '../program';
import { takeCarefulStep } from './careful-step';
import type { Machine, Stop } from './machine';
import { dataWordOf, nextStepOf, segmentRegisterOf } from './next-step';
import { Watch } from './observer';

/** A step that has completed. */
export interface RetiredStep {
  pc: number;
  /** Where the instruction is. Like `dataWord`, it is physical. */
  wordIndex: number;
  word: number;
  /** False where the PC lay past its segment's bounds. */
  isFetched: boolean;
  /** Undefined for a trap or an interrupt. */
  instruction: Instruction | undefined;
  /** The word that an LD, LDR or ST used; undefined for a segment register. */
  dataWord: number | undefined;
  nextPc: number;
  /** A JMP or a taken branch, even one to the next word. */
  jumps: boolean;
  /** What happened in place of the instruction. */
  event: 'trap' | 'interrupt' | undefined;
  /** How many calls are in progress after it, if the machine tracks them. */
  callDepth: number;
  /** If it switched to another process: the entry of each of those calls, the outermost first. */
  resumedCalls?: number[];
}

/**
 * A straight run of ordinary instructions, as three numbers: the word index of the first; twice their count, plus 1
 * if the last one jumps; and the call depth after them.
 */
export const RUN_RECORD_LENGTH = 3;

/** Counts what a run would cost on real hardware. It never changes a result, and its state travels in snapshots. */
export interface TimingModel<State extends object = object, Report = unknown> {
  /** A run of this program begins. */
  reset(program: Program): void;
  /** `step` is reused for the next one. */
  retire(step: Readonly<RetiredStep>): void;
  /** Takes the first `length` numbers of `records` as runs, whose words `memory` still holds. This is much faster. */
  retireRuns?(memory: Int32Array, records: Int32Array, length: number): void;
  /** A copy, as plain data. */
  save(): State;
  restore(state: State): void;
  /** `hasEnded`: the machine has reached an instruction that will never complete, such as its HALT. */
  report(machine: Machine, hasEnded: boolean): Report;
}

/** Takes `budget` steps, or says why not, and shows them to the timing models: in runs if all take those, or singly. */
export function runTimed(machine: Machine, budget: number): Stop | undefined {
  const { calls } = machine;
  const takesRuns = machine.timingModels.every((model) => model.retireRuns);
  const step: RetiredStep = {
    pc: 0,
    wordIndex: 0,
    word: 0,
    isFetched: true,
    instruction: undefined,
    dataWord: undefined,
    nextPc: 0,
    jumps: false,
    event: undefined,
    callDepth: 0,
  };
  for (const end = machine.steps + budget; machine.steps < end;) {
    if (takesRuns && machine.translator.runRecorded(end)) continue;
    const next = nextStepOf(machine);
    step.pc = machine.pc;
    step.wordIndex = machine.pcWord;
    step.word = machine.memory[step.wordIndex];
    step.isFetched = next.kind !== 'past-bounds' || next.access !== 'fetch';
    step.instruction = next.kind === 'execute' ? next.instruction : undefined;
    const kind = step.instruction?.kind;
    const usesMemory = kind === 'load' || kind === 'store' || kind === 'loadRelative';
    step.dataWord = usesMemory && segmentRegisterOf(machine) === undefined ? dataWordOf(machine) : undefined;
    step.jumps = step.instruction !== undefined && willJump(machine, step.instruction);
    step.event = step.instruction ? undefined : next.kind === 'interrupt' ? 'interrupt' : 'trap';
    const switches = calls?.switches;
    const stop =
      step.instruction && machine.interpret(1, Watch.Fetch) === 1 ? undefined : takeCarefulStep(machine);
    if (stop) return stop;
    step.nextPc = machine.pc;
    step.callDepth = calls?.depth ?? 0;
    step.resumedCalls =
      calls && calls.switches !== switches
        ? Array.from({ length: calls.recordedDepth }, (_, level) => calls.entryAt(level))
        : undefined;
    for (const model of machine.timingModels) model.retire(step);
  }
  return undefined;
}

function willJump({ registers, nextWord }: Machine, instruction: Instruction): boolean {
  const { kind } = instruction;
  return kind === 'jump' || (kind === 'branch' && isTaken(instruction, registers[raOf(nextWord)]));
}
