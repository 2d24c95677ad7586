import type { Program } from '../beta/program';
import type { TimedInput } from '../debugger/history/inputs';
import type { Move } from '../debugger/scheduler';
import { mistakeOn } from './mistake';
import type { Located, WalkthroughMistake } from './mistake';
import type { Script, WrittenScene } from './parse';
import { Performer } from './performer';
import type { Production, Showing } from './performer';
import type { Prose } from '../base/prose';
import { linkPseudocode } from './pseudocode';
import type { PseudocodeLine } from './pseudocode';
import { emptyQuestion } from './questions';
import type { Question } from './questions';
import type { Staging } from './staging';

/** A state of the machine and its timeline, from which both can be made again. */
export interface Moment {
  edits: TimedInput[];
  step: number;
  lastStep: number;
}

/** A step, with all that it names worked out. */
export interface Scene {
  title: string;
  text: Prose[];
  /** Its symbols include the names that the steps have given so far. */
  program: Program;
  moment: Moment;
  showing?: Showing;
  staging: Staging;
  pseudocode: PseudocodeLine[];
  question?: Question;
}

/**
 * Acts out a whole script on a machine of its own, before anyone sees it. So a mistake shows at once, not in
 * mid-lecture, and each step is a fixed moment that neither breakpoints nor the student's edits can move.
 */
export class Rehearsal {
  readonly scenes: Scene[] = [];
  readonly mistakes: WalkthroughMistake[] = [];
  private readonly performer: Performer;

  constructor(
    private readonly script: Script,
    private readonly production: Production,
  ) {
    this.performer = new Performer(production);
  }

  /** Ends at a move that fails, since all after it would be judged from the wrong place. */
  *perform(): Move {
    const { performer } = this;
    for (const scene of this.script.steps) {
      performer.beginScene();
      for (const action of scene.actions) {
        try {
          yield* performer.perform([action]);
        } catch (error) {
          this.mistakes.push(mistakeOn((performer.step ?? action).line, error));
          if (performer.isMoving || performer.meter.isSpent) return;
        }
        yield;
      }
      this.scenes.push(this.sceneOf(scene));
    }
  }

  private sceneOf({ title, text, question: questionLines, pseudocode: block }: WrittenScene): Scene {
    const { performer, production } = this;
    const { inputs, step, lastStep } = performer.runner.recording;
    const question = questionLines && emptyQuestion();
    if (question) this.forEachLine(questionLines, ({ addTo }) => addTo(question, performer));
    const pseudocode = block ? [] : (this.scenes.at(-1)?.pseudocode ?? []);
    if (block)
      this.forEachLine(block, (line) => pseudocode.push(linkPseudocode(line, block, production.program)));
    const program =
      performer.names.size > 0 || production.program !== production.assembled
        ? performer.annotate(production.program)
        : production.program;
    const { showing, pipeline } = performer;
    const staging = { ...performer.staging, pipeline };
    return {
      title,
      text,
      program,
      moment: { edits: [...inputs], step, lastStep },
      showing,
      staging,
      pseudocode,
      question,
    };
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
