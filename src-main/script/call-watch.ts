import { LP, wordIndexOf } from '../beta/architecture';
import { findInstructions } from '../beta/inspect-program';
import { rcOf, relativeTarget } from '../beta/instructions';
import type { CallStack } from '../beta/machine/call-stack';
import type { Machine } from '../beta/machine/machine';
import { noWatches, Watch } from '../beta/machine/observer';
import type { Observer } from '../beta/machine/observer';
import { imageWord } from '../beta/program';
import type { Program } from '../beta/program';

/** The word indexes at which the program's calls can arrive. A call through a register may go to any label. */
export function procedureEntries(program: Program): Set<number> {
  const callsBy = (wanted: string): number[] =>
    findInstructions(program, ({ kind }, word) => kind === wanted && rcOf(word) === LP);
  const entries = new Set(
    callsBy('branch').map((call) => wordIndexOf(relativeTarget(4 * call, imageWord(program, call)))),
  );
  // The call sites of a test have no line.
  if (callsBy('jump').some((call) => program.sourceMap.lines[call] > 0))
    for (const byteAddress of program.labels.values()) entries.add(wordIndexOf(byteAddress));
  return entries;
}

/** Notes what is called during one move, and how deep the calls go. Calls in progress before it don't count. */
export class CallWatch implements Observer {
  readonly watches = noWatches();
  /** The step at which each depth was first reached, from 1. */
  stepsAtDepths: number[] = [];
  /** The entries of the procedures that were called while a call of theirs was in progress, and when that first was. */
  readonly recursions = new Map<number, number>();
  private readonly arrivals = new Map<number, number[]>();
  private readonly outermostLevels = new Map<number, number>();
  private readonly calls: CallStack;
  private baseDepth = 0;

  /** `labels` are watched besides those that the program calls. */
  constructor(
    private readonly machine: Machine,
    labels: string[],
  ) {
    const { program } = machine;
    this.calls = machine.calls as CallStack;
    const named = labels.flatMap((label) => program.labels.get(label) ?? []).map(wordIndexOf);
    for (const wordIndex of [...procedureEntries(program), ...named]) this.watches[wordIndex] = Watch.Fetch;
  }

  get depth(): number {
    return this.stepsAtDepths.length;
  }

  /** Forgets the move before. */
  begin(): void {
    this.baseDepth = this.calls.depth;
    this.stepsAtDepths = [];
    this.recursions.clear();
    this.arrivals.clear();
    this.outermostLevels.clear();
  }

  /** A jump counts as a call does, since a procedure may end by jumping to another. */
  arrivalsAt(wordIndex: number): number {
    return this.arrivals.get(wordIndex)?.[0] ?? 0;
  }

  /** The step of the instruction that first led there. */
  firstStepTo(wordIndex: number): number | undefined {
    return this.arrivals.get(wordIndex)?.[1];
  }

  beforeFetch(wordIndex: number): boolean {
    const { calls, arrivals, stepsAtDepths, recursions, outermostLevels } = this;
    const step = this.machine.steps - 1;
    const arrival = arrivals.get(wordIndex);
    if (arrival) arrival[0]++;
    else arrivals.set(wordIndex, [1, step]);
    while (stepsAtDepths.length < calls.depth - this.baseDepth) stepsAtDepths.push(step);

    const top = calls.recordedDepth - 1;
    if (top < this.baseDepth || calls.entryAt(top) !== wordIndex) return false;
    // Nobody hears of a return, so the level of a procedure's outermost call is checked when it is called again.
    const outermost = outermostLevels.get(wordIndex) ?? top;
    if (outermost >= top || calls.entryAt(outermost) !== wordIndex) outermostLevels.set(wordIndex, top);
    else if (!recursions.has(wordIndex)) recursions.set(wordIndex, step);
    return false;
  }
}
