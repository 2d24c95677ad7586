import { raOf } from '../instructions';
import type { Instruction } from '../instructions';
import type { Program } from '../program';
import type { Machine, Stop } from './machine';
import { dataAddressOf, nextStepOf } from './next-step';

/** A step that has completed. */
export interface RetiredStep {
  pc: number;
  word: number;
  /** Undefined for a trap or an interrupt. */
  instruction: Instruction | undefined;
  /** What an LD, LDR or ST used. */
  dataAddress: number;
  nextPc: number;
  /** A JMP or a taken branch, even one to the next word. */
  jumps: boolean;
  /** What happened in place of the instruction. */
  event: 'trap' | 'interrupt' | undefined;
  /** How many calls are in progress after it, if the machine tracks them. */
  callDepth: number;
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

/** Takes steps one at a time, with `takeStep`, and shows each to the machine's timing models. */
export function runTimed(machine: Machine, budget: number, takeStep: () => Stop): Stop {
  const step: RetiredStep = {
    pc: 0,
    word: 0,
    instruction: undefined,
    dataAddress: 0,
    nextPc: 0,
    jumps: false,
    event: undefined,
    callDepth: 0,
  };
  for (let done = 0; done < budget; done++) {
    const next = nextStepOf(machine);
    step.pc = machine.pc;
    step.word = machine.nextWord;
    step.instruction = next.kind === 'execute' ? next.instruction : undefined;
    step.dataAddress = dataAddressOf(machine);
    step.jumps = step.instruction !== undefined && willJump(machine, step.instruction);
    step.event = step.instruction ? undefined : next.kind === 'interrupt' ? 'interrupt' : 'trap';
    const stop = takeStep();
    if (stop !== 'limit') return stop;
    step.nextPc = machine.pc;
    step.callDepth = machine.calls?.depth ?? 0;
    for (const model of machine.timingModels) model.retire(step);
  }
  return 'limit';
}

function willJump({ registers, nextWord }: Machine, { kind, name }: Instruction): boolean {
  return kind === 'jump' || (kind === 'branch' && (registers[raOf(nextWord)] === 0) === (name === 'BEQ'));
}
