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
}

/** Counts what a run would cost on real hardware. It never changes a result, and its state travels in snapshots. */
export interface TimingModel<State extends object = object, Report = unknown> {
  /** A run of this program begins. */
  reset(program: Program): void;
  /** `step` is reused for the next one. */
  retire(step: Readonly<RetiredStep>): void;
  /** A copy, as plain data. */
  save(): State;
  restore(state: State): void;
  /** `hasEnded`: the machine has reached an instruction that will never complete, such as its HALT. */
  report(machine: Machine, hasEnded: boolean): Report;
}

/** Takes steps one at a time, with `takeStep`, and shows each to the machine's timing models. */
export function runTimed(machine: Machine, budget: number, takeStep: () => Stop): Stop {
  const step: RetiredStep = { pc: 0, word: 0, instruction: undefined, dataAddress: 0, nextPc: 0 };
  for (let done = 0; done < budget; done++) {
    const next = nextStepOf(machine);
    step.pc = machine.pc;
    step.word = machine.nextWord;
    step.instruction = next.kind === 'execute' ? next.instruction : undefined;
    step.dataAddress = dataAddressOf(machine);
    const stop = takeStep();
    if (stop !== 'limit') return stop;
    step.nextPc = machine.pc;
    for (const model of machine.timingModels) model.retire(step);
  }
  return 'limit';
}
