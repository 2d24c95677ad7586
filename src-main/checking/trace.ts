import { SP, wordIndexOf } from '../beta/architecture';
import { constantOf, decode, destinationOf, Opcode, opcodeOf, raOf, rbOf, rcOf } from '../beta/instructions';
import type { Instruction } from '../beta/instructions';
import type { CallStack } from '../beta/machine/call-stack';
import type { Machine, Stop } from '../beta/machine/machine';
import type { MachineProfile } from '../beta/profiles';
import { argumentAddress } from '../debugger/stack-layout';

/** A run is followed this far, which is several times a usual one. */
export const MOST_TRACED_STEPS = 400_000;
const MOST_CALLS = 20_000;
const KEPT_ARGUMENTS = 6;
const STEPS_TO_USE = 200;

// One record a step: where the instruction is, its word, its operands Ra and Rb, what it computed, loaded or stored,
// and the innermost call in progress, counted from 1.
const [WORD_INDEX, WORD, OPERAND_A, OPERAND_B, VALUE, CALL, RECORD_WORDS] = [0, 1, 2, 3, 4, 5, 6];

export interface TracedCall {
  /** The steps of the instructions that call and, if it ever does, return. */
  step: number;
  returnStep: number | undefined;
  /** The word index of the procedure. */
  entry: number;
  caller: TracedCall | undefined;
  callees: TracedCall[];
  /** The words below SP at the call, the nearest first. */
  args: number[];
  registersBefore: Int32Array;
  registersAfter: Int32Array | undefined;
}

/**
 * A stretch of a run, recorded instruction by instruction. Too slow for all runs, but it explains one. It knows nothing
 * of the calls that were in progress at its first step.
 */
export class Trace {
  readonly calls: TracedCall[] = [];
  /** Just past the last step recorded. */
  endStep: number;

  private readonly records: Int32Array;
  /** Numbers of calls, the innermost last. */
  private readonly inProgress: number[] = [];

  constructor(
    private readonly profile: MachineProfile,
    readonly firstStep: number,
    private readonly mostSteps: number,
  ) {
    this.records = new Int32Array(mostSteps * RECORD_WORDS);
    this.endStep = firstStep;
  }

  has(step: number): boolean {
    return step >= this.firstStep && step < this.endStep;
  }

  wordIndexAt(step: number): number {
    return this.field(step, WORD_INDEX);
  }

  wordAt(step: number): number {
    return this.field(step, WORD);
  }

  operandA(step: number): number {
    return this.field(step, OPERAND_A);
  }

  operandB(step: number): number {
    return this.field(step, OPERAND_B);
  }

  /** What the instruction computed, loaded or stored. */
  valueAt(step: number): number {
    return this.field(step, VALUE);
  }

  /** The innermost call in progress. */
  callAt(step: number): TracedCall | undefined {
    return this.calls[this.field(step, CALL) - 1];
  }

  instructionAt(step: number): Instruction | undefined {
    return decode(this.wordAt(step), this.profile);
  }

  isLoad(step: number): boolean {
    return opcodeOf(this.wordAt(step)) === Opcode.LD;
  }

  isStore(step: number): boolean {
    return opcodeOf(this.wordAt(step)) === Opcode.ST;
  }

  writes(step: number, register: number): boolean {
    return destinationOf(this.wordAt(step), this.profile) === register;
  }

  /** The byte address that an LD or ST used. */
  addressAt(step: number): number {
    return (this.operandA(step) + constantOf(this.wordAt(step))) | 0;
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

  /** Whether the value that a step loaded is soon an operand. Saving it is no use of it. */
  isUsed(loadStep: number): boolean {
    const register = rcOf(this.wordAt(loadStep));
    const reads = (step: number): boolean => {
      const word = this.wordAt(step);
      const kind = this.instructionAt(step)?.kind;
      if (kind === 'store' && raOf(word) !== SP && rcOf(word) === register) return true;
      return (
        (kind !== 'privileged' && raOf(word) === register) || (kind === 'operate' && rbOf(word) === register)
      );
    };
    const next = this.find(
      loadStep + 1,
      loadStep + STEPS_TO_USE,
      (step) => reads(step) || this.writes(step, register),
    );
    return next !== undefined && reads(next);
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

  /** As `Machine.run`. */
  record(machine: Machine, budget: number): Stop {
    const { records, inProgress, firstStep } = this;
    const { registers } = machine;
    const stack = machine.calls as CallStack;
    const lastStep = machine.steps + budget;
    if (machine.steps < firstStep) {
      const stop = machine.run(Math.min(firstStep, lastStep) - machine.steps);
      if (stop !== 'limit') return stop;
    }
    const end = Math.min(lastStep, firstStep + this.mostSteps);
    while (machine.steps < end && this.calls.length < MOST_CALLS) {
      const { steps: step, nextWord: word } = machine;
      const { depth } = stack;
      const start = (step - firstStep) * RECORD_WORDS;
      records[start + WORD_INDEX] = machine.pcWord;
      records[start + WORD] = word;
      records[start + OPERAND_A] = registers[raOf(word)];
      records[start + OPERAND_B] = registers[rbOf(word)];
      records[start + CALL] = inProgress.length > 0 ? inProgress[inProgress.length - 1] : 0;
      // The instruction at which a run ends is part of the story, though it never completes.
      this.endStep = step + 1;
      const stop = machine.run(1);
      if (stop !== 'limit') return stop;
      records[start + VALUE] = registers[opcodeOf(word) === Opcode.Privileged ? 0 : rcOf(word)];

      if (stack.depth > depth) {
        inProgress.push(this.addCall(machine, step));
      } else if (stack.depth < depth && inProgress.length > 0) {
        const call = this.calls[(inProgress.pop() as number) - 1];
        call.returnStep = step;
        call.registersAfter = registers.slice();
      }
    }
    return machine.run(lastStep - machine.steps);
  }

  /** Zero for a step that is not recorded. */
  private field(step: number, field: number): number {
    return this.has(step) ? this.records[(step - this.firstStep) * RECORD_WORDS + field] : 0;
  }

  private addCall({ memory, registers, pcWord }: Machine, step: number): number {
    const args = [];
    for (let index = 0; index < KEPT_ARGUMENTS; index++)
      args.push(memory[wordIndexOf(argumentAddress(registers[SP], index))]);
    const call: TracedCall = {
      step,
      returnStep: undefined,
      entry: pcWord,
      caller: this.callAt(step),
      callees: [],
      args,
      registersBefore: registers.slice(),
      registersAfter: undefined,
    };
    call.caller?.callees.push(call);
    return this.calls.push(call);
  }
}
