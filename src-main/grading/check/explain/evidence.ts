import type { Note, Place } from '../../../beta/diagnostic';
import type { Rig, Run } from '../rig';
import type { Solution } from '../solution';
import type { Start } from '../starts';
import { Trace } from '../trace';
import type { ErrorCode, Finding } from '../verdict';
import { evidentMoves, movesOf } from './moves';
import type { Move } from './moves';

/** Something that went wrong at one step of a run. */
export interface Incident {
  code: ErrorCode;
  step: number;
  message: string;
  remedy?: string;
  cause?: string;
  cells?: number[];
  notes?: Note[];
}

/** Why a run went wrong. Without a code of its own, it takes that of the first symptom. */
export type Cause = Omit<Incident, 'code'> & Partial<Incident>;

/** All that is known of one failed run. */
export class Evidence {
  readonly solution: Solution;
  readonly trace: Trace;
  readonly run: Run;
  /** All of the search's moves, or none if they can't be told. */
  readonly moves: Move[];
  /** Those, or else the few that are evident in any solution. */
  readonly someMoves: Move[];

  constructor(
    readonly rig: Rig,
    start: Start,
  ) {
    this.solution = rig.solution;
    this.trace = new Trace(rig, start);
    this.run = this.trace.run;
    this.moves = movesOf(this.trace, this.solution);
    this.someMoves = this.moves.length > 0 ? this.moves : evidentMoves(this.run);
  }

  /** The student's own line that ran at a step or, if execution had left their code, the last that did. */
  placeAt(step: number): Place {
    const { trace, solution, run } = this;
    if (step >= trace.endStep) return solution.placeOf(step === run.steps ? trace.lastWord : solution.entry);
    const ownStep = trace.findLast(0, step + 1, (earlier) => {
      const word = trace.wordIndexes[earlier];
      return solution.isOwn(word) && solution.isInstruction(word);
    });
    return solution.placeOf(ownStep === undefined ? solution.entry : trace.wordIndexes[ownStep]);
  }

  noteAt(step: number, message: string): Note {
    return { message, place: this.placeAt(step) };
  }

  toFinding(incident: Incident): Finding {
    return { severity: 'error', ...incident, ...this.locate(incident.step) };
  }

  warning(code: string, step: number, message: string, remedy: string): Finding {
    return { severity: 'warning', code, message, remedy, ...this.locate(step) };
  }

  private locate(step: number): Place & Start & { step: number } {
    return { ...this.placeAt(step), seed: this.run.seed, startCell: this.run.startCell, step };
  }
}

export function earliest<T extends { step: number }>(candidates: (T | undefined)[]): T | undefined {
  return candidates.filter((candidate) => candidate !== undefined).sort((a, b) => a.step - b.step)[0];
}
