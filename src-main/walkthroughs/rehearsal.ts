import type { Observer } from '../beta/machine/observer';
import type { Program } from '../beta/program';
import { Refusal } from '../base/refusal';
import type { TimedInput } from '../debugger/history/inputs';
import { Recording } from '../debugger/history/recording';
import type { RecordingSetup } from '../debugger/history/recording';
import { Stepper } from '../debugger/moves/stepper';
import type { Move } from '../debugger/scheduler';
import type { Trigger } from '../debugger/triggers/trigger';
import { mazeExtension } from '../maze/debug-extension';
import type { Action } from './actions';
import { check } from './claims';
import { inputsOf } from './edits';
import { mistakeOn } from './mistake';
import type { Located, Mistake } from './mistake';
import type { Script, Step } from './parse';
import type { Prose } from './prose';
import { linkPseudocode } from './pseudocode';
import type { PseudocodeLine } from './pseudocode';
import { addToQuestion, emptyQuestion } from './questions';
import type { Question } from './questions';
import { addToStaging, emptyStaging } from './staging';
import type { Staging } from './staging';
import { travel } from './travel';

/** A state of the machine and its timeline, from which both can be made again. */
export interface Moment {
  edits: TimedInput[];
  step: number;
  lastStep: number;
}

/** The last stretch of a step, to be run slowly enough to watch. */
export interface Showing {
  fromStep: number;
  /** How far the timeline reached when it began. */
  fromLastStep: number;
  seconds: number;
}

/** A step, with all that it names worked out. */
export interface Scene {
  title: string;
  text: Prose[];
  moment: Moment;
  showing?: Showing;
  staging: Staging;
  pseudocode: PseudocodeLine[];
  question?: Question;
}

const NO_CHECKS: Observer[] = [];
const NO_TRIGGERS: Trigger[] = [];

/** TIME counts its own readings, so that every run of a walkthrough is the same. */
export function repeatableSetup(seed: number, edits: TimedInput[] = []): RecordingSetup {
  let readings = 0;
  return { seed, edits, now: () => readings++ };
}

/**
 * Acts out a whole script on a machine of its own, before anyone sees it. So a mistake shows at once, not in
 * mid-lecture, and each step is a fixed moment that neither breakpoints nor the student's edits can move.
 */
export class Rehearsal {
  readonly scenes: Scene[] = [];
  readonly mistakes: Mistake[] = [];
  private stepper: Stepper;
  private staging = emptyStaging();
  private showing: Showing | undefined;

  constructor(
    private readonly script: Script,
    private readonly program: Program,
  ) {
    this.stepper = this.freshRun();
  }

  /** Ends at a move that fails, since all after it would be judged from the wrong place. */
  *perform(): Move {
    for (const step of this.script.steps) {
      this.staging = emptyStaging();
      this.showing = undefined;
      for (const action of step.actions) {
        try {
          yield* this.act(action);
        } catch (error) {
          this.mistakes.push(mistakeOn(action.line, error));
          if (action.kind === 'run' || action.kind === 'back') return;
        }
        yield;
      }
      this.scenes.push(this.sceneOf(step));
    }
  }

  private freshRun(): Stepper {
    return new Stepper({
      recording: new Recording(this.program, repeatableSetup(this.script.seed)),
      extension: mazeExtension(this.program),
      checks: () => NO_CHECKS,
      userTriggers: () => NO_TRIGGERS,
      speed: () => null,
    });
  }

  private *act(action: Action): Move {
    const { recording } = this.stepper;
    const { machine, step, lastStep } = recording;
    if (action.kind === 'show') this.staging = addToStaging(this.staging, action.display, machine);
    else if (action.kind === 'check') check(action.claim, machine);
    else if (this.showing) throw new Refusal('"play" must be the last move or edit of its step.');
    else if (action.kind === 'restart') this.stepper = this.freshRun();
    else if ('event' in action) {
      yield* travel(this.stepper, action);
      if (action.seconds) this.showing = { fromStep: step, fromLastStep: lastStep, seconds: action.seconds };
    } else for (const input of inputsOf(action, machine)) recording.input(input);
  }

  private sceneOf({ title, text, question: questionLines, pseudocode: block }: Step): Scene {
    const { machine, inputs, step, lastStep } = this.stepper.recording;
    const question = questionLines && emptyQuestion();
    if (question) this.forEachLine(questionLines, (line) => addToQuestion(question, line, machine));
    const pseudocode = block ? [] : (this.scenes.at(-1)?.pseudocode ?? []);
    if (block) this.forEachLine(block, (line) => pseudocode.push(linkPseudocode(line, block, this.program)));
    const moment = { edits: [...inputs], step, lastStep };
    return { title, text, moment, showing: this.showing, staging: this.staging, pseudocode, question };
  }

  private forEachLine<Line>(lines: Located<Line>[], work: (line: Line) => void): void {
    for (const located of lines) {
      try {
        work(located);
      } catch (error) {
        this.mistakes.push(mistakeOn(located.line, error));
      }
    }
  }
}
