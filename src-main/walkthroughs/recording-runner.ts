import { grouped } from '../base/grouped';
import { Refusal } from '../base/refusal';
import { BP, registerName, SP, SUPERVISOR_BIT, wordIndexOf } from '../beta/architecture';
import type { Machine, Stop } from '../beta/machine/machine';
import type { Observer } from '../beta/machine/observer';
import type { Program } from '../beta/program';
import { inputsToCall } from '../checking/call-sites';
import { PRESERVED_REGISTERS } from '../checking/convention';
import { elementName, guardsOf } from '../checking/guards';
import type { Guard } from '../checking/guards';
import { countingClock } from '../debugger/history/clocks';
import type { Input, TimedInput } from '../debugger/history/inputs';
import { Recording } from '../debugger/history/recording';
import type { RecordingSetup } from '../debugger/history/recording';
import type { Move } from '../debugger/scheduler';
import { faultOf } from '../debugger/stops';
import { arrivalAt } from '../debugger/triggers/trigger';
import type { Runner } from '../script/runner';

/** Keeps Next and Back quick, since each may replay the run from its start. */
export const MOST_RECORDED_INSTRUCTIONS = 10_000_000;
const PIECE_STEPS = 2 ** 15;

/** TIME counts its own readings, so that every run of a walkthrough is the same. */
export function repeatableSetup(seed: number, edits: TimedInput[] = []): RecordingSetup {
  return { seed, edits, now: countingClock };
}

export interface RunnerRules {
  /** As it was assembled. The program that runs may have call sites after it. */
  assembled: Program;
  globals: number[];
  exempt: string[];
}

/** Carries out a walkthrough's steps on a recording, in which they can also go back. */
export class RecordingRunner implements Runner {
  readonly recording: Recording;
  /** Set by `play`, after which the step must leave the machine alone. */
  isFrozen = false;
  private readonly observers = new Set<Observer>();
  private readonly guards: Guard[] = [];

  constructor(
    program: Program,
    setup: RecordingSetup,
    private readonly rules: RunnerRules,
  ) {
    this.recording = new Recording(program, { ...setup, globals: rules.globals });
  }

  get machine(): Machine {
    return this.recording.machine;
  }

  refuseIfFrozen(): void {
    if (this.isFrozen) throw new Refusal('"play" must be the last move or edit of its step.');
  }

  input(input: Input): void {
    this.refuseIfFrozen();
    this.recording.input(input);
  }

  observe(observer: Observer): void {
    this.observers.add(observer);
  }

  unobserve(observer: Observer): void {
    this.observers.delete(observer);
  }

  placeArray(name: string, byteAddress: number, values: number[]): void {
    const guards = guardsOf({ name, start: wordIndexOf(byteAddress), length: values.length }, false);
    values.forEach((value, index) =>
      this.input({ kind: 'word', byteAddress: byteAddress + 4 * index, value }),
    );
    for (const { wordIndex, value } of guards)
      this.input({ kind: 'word', byteAddress: 4 * wordIndex, value });
    this.guards.push(...guards);
  }

  /** Makes a call, and stops before the procedure's first instruction. After its return the machine halts. */
  *enter(entryAddress: number, args: number[]): Move<number> {
    for (const input of inputsToCall(this.machine, this.rules.assembled, entryAddress, args))
      this.input(input);
    const returnWord = this.machine.pcWord + 1;
    yield* this.runUntil(undefined, 1);
    return returnWord;
  }

  *call(entryAddress: number, args: number[], budget: number): Move {
    const { pc, registers, program } = this.machine;
    const { globals, exempt } = this.rules;
    const before = registers.slice();
    const returnWord = yield* this.enter(entryAddress, args);
    // The call site goes on to remove the arguments.
    yield* this.finishAt(returnWord + 1, budget, pc);
    const changed = [SP, BP, ...PRESERVED_REGISTERS].filter(
      (register) => registers[register] !== before[register] && !globals.includes(register),
    );
    if (changed.length > 0 && !exempt.some((label) => program.labels.get(label) === entryAddress))
      throw new Refusal(
        `The call returns with ${changed.map(registerName).join(', ')} changed. To show a procedure that breaks the convention, use "enter".`,
      );
    const guard = this.guards.find(({ wordIndex, value }) => this.machine.memory[wordIndex] !== value);
    if (guard)
      throw new Refusal(
        `The call writes ${elementName(guard.array, guard.wordIndex)}, outside the array. To show that, use "enter".`,
      );
  }

  *execute(fromAddress: number, toAddress: number, budget: number): Move {
    const { pc } = this.machine;
    this.input({ kind: 'jump', pc: fromAddress | (pc & SUPERVISOR_BIT) });
    yield* this.finishAt(wordIndexOf(toAddress), budget, pc);
  }

  *runUntil(observer: Observer | undefined, budget: number): Move<Stop> {
    const { recording } = this;
    this.refuseIfFrozen();
    recording.machine.observe(observer ? [...this.observers, observer] : [...this.observers]);
    const end = recording.step + budget;
    while (recording.step < end) {
      if (recording.step > MOST_RECORDED_INSTRUCTIONS)
        throw new Refusal(
          `A walkthrough's run has at most ${grouped(MOST_RECORDED_INSTRUCTIONS)} instructions.`,
        );
      const stop = recording.advance(Math.min(end - recording.step, PIECE_STEPS));
      if (stop !== 'limit') return stop;
      yield;
    }
    return 'limit';
  }

  /** Runs up to a word, and then puts the PC back. */
  private *finishAt(wordIndex: number, budget: number, pc: number): Move {
    const stop = yield* this.runUntil(
      arrivalAt([wordIndex])(() => true),
      budget,
    );
    if (stop === 'paused') return this.input({ kind: 'jump', pc });
    const reasons = { limit: 'runs out of time', halt: 'halts', input: 'waits for a key', fault: 'faults' };
    throw new Refusal(
      `The program ${reasons[stop]} before it returns. ${faultOf(this.machine)?.message ?? ''}`.trim(),
    );
  }
}
