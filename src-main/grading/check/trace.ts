import { SP, wordIndexOf } from '../../beta/architecture';
import { constantOf, destinationOf, Opcode, opcodeOf, raOf, rbOf, rcOf } from '../../beta/instructions';
import type { CallStack } from '../../beta/machine/call-stack';
import type { Machine, Stop } from '../../beta/machine/machine';
import { explainTrap } from '../../debugger/checks/execution';
import { faultOf } from '../../debugger/stops';
import type { Explanation } from '../../debugger/stops';
import { argumentAddress } from '../../debugger/stack-layout';
import { MAZE_PARAMETERS } from '../../maze/procedure';
import type { Rig, Run } from './rig';
import type { Start } from './starts';

/** A run is followed this far, which is several times a usual one. */
const MOST_STEPS = 400_000;
const MOST_CALLS = 20_000;

export interface Call {
  /** The steps of the instructions that call and, if it ever does, return. */
  step: number;
  returnStep: number | undefined;
  /** The word index of the procedure. */
  entry: number;
  caller: Call | undefined;
  callees: Call[];
  /** The words below SP at the call, the nearest first. */
  args: number[];
  registersBefore: Int32Array;
  registersAfter: Int32Array | undefined;
}

/** A run, recorded instruction by instruction from `main__`'s call on. Too slow for all runs, but it explains one. */
export class Trace {
  readonly run: Run;
  readonly calls: Call[] = [];
  readonly firstStep: number;
  /** Just past the last step recorded. */
  endStep: number;
  /** The word index at which the run ended. */
  readonly lastWord: number;
  /** Why it could not go on there, if it faulted or trapped. */
  readonly fault: Explanation | undefined;

  // By step: where the instruction is, its word, its operands Ra and Rb, and what it computed, loaded or stored.
  readonly wordIndexes = new Uint16Array(MOST_STEPS);
  readonly words = new Int32Array(MOST_STEPS);
  readonly operandsA = new Int32Array(MOST_STEPS);
  readonly operandsB = new Int32Array(MOST_STEPS);
  readonly values = new Int32Array(MOST_STEPS);
  private readonly callIndexes = new Int16Array(MOST_STEPS).fill(-1);

  constructor(rig: Rig, start: Start) {
    this.firstStep = this.endStep = rig.sentinels.step;
    rig.forgetStack();
    this.run = rig.run(start, { drive: (machine, budget) => this.record(machine, rig.calls, budget) });
    this.lastWord = wordIndexOf(rig.machine.pc);
    this.fault = this.run.ending === 'trap' ? explainTrap(rig.machine) : faultOf(rig.machine);
  }

  /** The innermost call in progress. */
  callAt(step: number): Call | undefined {
    return this.calls[this.callIndexes[step]];
  }

  isLoad(step: number): boolean {
    return opcodeOf(this.words[step]) === Opcode.LD;
  }

  isStore(step: number): boolean {
    return opcodeOf(this.words[step]) === Opcode.ST;
  }

  writes(step: number, register: number): boolean {
    return destinationOf(this.words[step]) === register;
  }

  /** The byte address that an LD or ST used. */
  addressAt(step: number): number {
    return (this.operandsA[step] + constantOf(this.words[step])) | 0;
  }

  /** The first recorded step from `from` up to before `to` that passes the test. */
  find(from: number, to: number, test: (step: number) => boolean): number | undefined {
    const end = Math.min(to, this.endStep);
    for (let step = Math.max(from, this.firstStep); step < end; step++) if (test(step)) return step;
    return undefined;
  }

  findLast(from: number, to: number, test: (step: number) => boolean): number | undefined {
    const first = Math.max(from, this.firstStep);
    for (let step = Math.min(to, this.endStep) - 1; step >= first; step--) if (test(step)) return step;
    return undefined;
  }

  /** The store that wrote the word which the LD at a step reads. */
  writerFor(loadStep: number): number | undefined {
    const word = wordIndexOf(this.addressAt(loadStep));
    return this.findLast(
      0,
      loadStep,
      (step) => this.isStore(step) && wordIndexOf(this.addressAt(step)) === word,
    );
  }

  private record(machine: Machine, stack: CallStack, budget: number): Stop {
    const { registers } = machine;
    const lastStep = machine.steps + budget;
    const inProgress: number[] = [];
    while (machine.steps < MOST_STEPS && this.calls.length < MOST_CALLS) {
      const { steps: step, nextWord: word } = machine;
      this.wordIndexes[step] = wordIndexOf(machine.pc);
      this.words[step] = word;
      this.operandsA[step] = registers[raOf(word)];
      this.operandsB[step] = registers[rbOf(word)];
      this.callIndexes[step] = inProgress.at(-1) ?? -1;
      // The instruction at which a run ends is part of the story, though it never completes.
      this.endStep = step + 1;
      const stop = machine.run(1);
      if (stop !== 'limit') return stop;
      this.values[step] = registers[opcodeOf(word) === Opcode.Privileged ? 0 : rcOf(word)];

      if (stack.depth > inProgress.length) {
        inProgress.push(this.addCall(machine, step));
      } else if (stack.depth < inProgress.length) {
        Object.assign(this.calls[inProgress.pop() ?? 0], {
          returnStep: step,
          registersAfter: registers.slice(),
        });
      }
    }
    return machine.run(lastStep - machine.steps);
  }

  private addCall({ memory, registers, pc }: Machine, step: number): number {
    const call: Call = {
      step,
      returnStep: undefined,
      entry: wordIndexOf(pc),
      caller: this.callAt(step),
      callees: [],
      args: MAZE_PARAMETERS.map((_, index) => memory[wordIndexOf(argumentAddress(registers[SP], index))]),
      registersBefore: registers.slice(),
      registersAfter: undefined,
    };
    call.caller?.callees.push(call);
    return this.calls.push(call) - 1;
  }
}
