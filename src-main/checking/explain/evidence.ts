import type { Note, Place } from '../../beta/diagnostic';
import { explainTrap } from '../../debugger/checks/execution';
import { faultOf } from '../../debugger/stops';
import type { StopExplanation } from '../../debugger/stops';
import type { Harness } from '../harness';
import type { RunLog, RunSetup } from '../run-log';
import type { Solution } from '../solution';
import { MOST_TRACED_STEPS, Trace } from '../trace';
import type { Finding, Replay } from '../verdict';

/** Something that went wrong at one step of a run. */
export interface Incident extends StopExplanation {
  code: string;
  step: number;
  cause?: string;
  /** The finding stands on the line of this earlier step: a call that led to the guilty one. */
  callStep?: number;
}

/** Why a run went wrong. Without a code of its own, it takes that of the first symptom. */
export type Cause = Omit<Incident, 'code'> & Partial<Incident>;

/** One run, which can be made again and again. */
export interface RepeatableRun<Log extends RunLog = RunLog> {
  harness: Harness;
  setup: RunSetup;
  play(setup: RunSetup): Log;
  /** Takes the run's replay, once a finding refers to it. */
  replays: Replay[];
}

/** All that is known of one run, from a step on. */
export class Evidence<Log extends RunLog = RunLog> {
  readonly harness: Harness;
  readonly solution: Solution;
  readonly trace: Trace;
  readonly run: Log;
  /** The word index at which the run ended. */
  readonly lastWord: number;
  /** Why it could not go on there, if it faulted or trapped. */
  readonly fault: StopExplanation | undefined;

  private readonly replay: Replay;

  constructor(
    readonly source: RepeatableRun<Log>,
    firstStep: number,
    mostSteps: number = MOST_TRACED_STEPS,
  ) {
    const { harness, setup } = source;
    const { machine } = harness;
    this.harness = harness;
    this.solution = harness.solution;
    this.trace = new Trace(machine.program.profile, firstStep, mostSteps);
    this.run = source.play({ ...setup, trace: this.trace });
    this.replay = harness.replay;
    this.lastWord = machine.pcWord;
    this.fault = this.run.ending === 'trap' ? explainTrap(machine) : faultOf(machine);
  }

  /** Whether the instruction at a step is the student's. */
  isOwnStep(step: number): boolean {
    const wordIndex = this.trace.wordIndexAt(step);
    return this.solution.isOwn(wordIndex) && this.solution.isInstruction(wordIndex);
  }

  /** The student's own line that ran at a step or, if execution had left their code, the last that did. */
  placeAt(step: number): Place {
    const { trace, solution, run, lastWord } = this;
    const ownStep = trace.has(step)
      ? trace.findLast(0, step + 1, (earlier) => this.isOwnStep(earlier))
      : undefined;
    if (ownStep !== undefined) return solution.placeOf(trace.wordIndexAt(ownStep));
    return solution.placeOf(
      step === run.steps && solution.isOwn(lastWord) ? lastWord : (run.call?.entry ?? 0),
    );
  }

  noteAt(step: number, message: string): Note {
    return { message, place: this.placeAt(step) };
  }

  toFinding({ callStep, ...incident }: Incident, severity: Finding['severity'] = 'error'): Finding {
    const { replays } = this.source;
    if (!replays.includes(this.replay)) replays.push(this.replay);
    const replay = replays.indexOf(this.replay);
    return { severity, ...incident, ...this.placeAt(callStep ?? incident.step), seed: this.run.seed, replay };
  }

  warning(code: string, step: number, message: string, remedy: string): Finding {
    return this.toFinding({ code, step, message, remedy }, 'warning');
  }

  /** A cause, with what came of it as a note. */
  withSymptom<Symptom extends Incident>(cause: Cause, symptom: Symptom): Incident {
    if (cause.code) return { ...cause, code: cause.code };
    const note = this.noteAt(symptom.callStep ?? symptom.step, `As a result: ${symptom.message}`);
    return {
      ...symptom,
      remedy: undefined,
      callStep: undefined,
      ...cause,
      code: symptom.code,
      notes: [...(cause.notes ?? []), note],
    };
  }
}

export function earliest<T extends { step: number }>(candidates: (T | undefined)[]): T | undefined {
  return candidates.filter((candidate) => candidate !== undefined).sort((a, b) => a.step - b.step)[0];
}
