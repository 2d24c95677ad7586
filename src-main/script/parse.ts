// The one parser of steps, for tests and walkthroughs. Nothing is looked up in a program until a step is performed.
import { isRefusal, Refusal } from '../base/refusal';
import { blockForms, DO_STEP } from './blocks';
import type { BlockStep } from './blocks';
import { compileClaim } from './claims';
import type { Claim } from './claims';
import { CONSOLE_STEPS } from './console-steps';
import { check, DATA_STEPS } from './data-steps';
import { evenSpaces, readLine, splitOutside } from './grammar';
import type { LineForm } from './grammar';
import type { Interpreter, Perform, Step } from './interpreter';
import { moveSteps } from './move-steps';
import { RULE_STEPS } from './rule-steps';
import type { Vocabulary } from './vocabulary';
import type { WrittenStep } from './written-step';

export interface StepMistake extends WrittenStep {
  /** What is wrong, and then what to do about it. */
  message: string;
}

/** A block whose `end` is still to come. */
interface OpenBlock<Context> {
  head: WrittenStep;
  body: Step<Context>[];
  otherwise: Step<Context>[];
  /** Where the next step goes. */
  current: Step<Context>[];
  /** Opened by `else if`, and so closed by the same `end` as the block around it. */
  isChained: boolean;
}

const MOST_OPEN_BLOCKS = 50;
const BLOCK_HEAD = /^(repeat|for|while|if|define)\b/;

/** Reads steps in the general forms, those of a vocabulary, and any that only `Context` can perform. */
export class StepParser<Context extends Interpreter = Interpreter> {
  readonly mistakes: StepMistake[] = [];
  private readonly steps: LineForm<Perform<Context>>[];
  private readonly blocks: LineForm<BlockStep>[];
  private count = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    ownSteps: LineForm<Perform<Context>>[] = [],
  ) {
    this.blocks = blockForms((text) => this.claim(text));
    this.steps = [
      ...ownSteps,
      ...vocabulary.steps,
      ...moveSteps(vocabulary.events),
      ...DATA_STEPS,
      ...CONSOLE_STEPS,
      [
        'check CLAIM',
        /^check (.+?)(?:,? or say "(.+)")?$/,
        (text, reason) => check(this.claim(text), reason),
      ],
      ...RULE_STEPS,
      DO_STEP,
    ];
  }

  claim(text: string): Claim {
    return compileClaim(text, this.vocabulary.claims);
  }

  isStep(text: string): boolean {
    return this.steps.some(([, pattern]) => pattern.test(text));
  }

  /** A line with a mistake is left out, and added to `mistakes`. */
  parse(lines: WrittenStep[]): Step<Context>[] {
    const steps: Step<Context>[] = [];
    const open: OpenBlock<Context>[] = [];
    for (const written of lines) {
      const text = withoutComment(written.text);
      try {
        if (text) this.read({ ...written, text }, open, steps);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        this.mistakes.push({ ...written, message: error.message });
      }
    }
    for (const { head } of open.filter(({ isChained }) => !isChained))
      this.mistakes.push({
        ...head,
        message: 'This block is never closed. Put a line "end" after its last step.',
      });
    return steps;
  }

  private read(written: WrittenStep, open: OpenBlock<Context>[], outermost: Step<Context>[]): void {
    const innermost = open.at(-1);
    const text = written.text.replace(/^((?:repeat|for|while|if|else|define)\b.*?) ?:$/, '$1');
    if (/^end( (repeat|for|while|if|define))?$/.test(text)) {
      if (!innermost) throw new Refusal('There is no block for this "end" to close. Remove it.');
      while (open.pop()?.isChained);
    } else if (/^else( if .+)?$/.test(text)) {
      if (!innermost?.head.text.startsWith('if ') || innermost.current === innermost.otherwise)
        throw new Refusal('This "else" belongs to no "if". Look at the lines "end" above it.');
      innermost.current = innermost.otherwise;
      if (text !== 'else')
        this.openBlock({ ...written, text: text.slice('else '.length) }, open, innermost.current, true);
    } else if (BLOCK_HEAD.test(text)) {
      this.openBlock({ ...written, text }, open, innermost?.current ?? outermost, false);
    } else {
      const perform = readLine(
        text,
        [...this.steps, ...this.blocks] as LineForm<Perform<Context>>[],
        'a step',
      );
      (innermost?.current ?? outermost).push({ ...written, key: String(this.count++), perform });
    }
  }

  private openBlock(
    head: WrittenStep,
    open: OpenBlock<Context>[],
    into: Step<Context>[],
    isChained: boolean,
  ): void {
    const [body, otherwise]: Step<Context>[][] = [[], []];
    // Opened even if its first line is wrong, so that its `end` is no second mistake.
    open.push({ head, body, otherwise, current: body, isChained });
    if (open.length === MOST_OPEN_BLOCKS + 1)
      throw new Refusal(`Blocks go more than ${MOST_OPEN_BLOCKS} deep here. Close some with "end".`);
    const block = readLine(head.text, this.blocks, 'the start of a block');
    const perform: Perform<Context> = (context) =>
      block(
        context,
        () => context.perform(body),
        () => context.perform(otherwise),
      );
    into.push({ ...head, key: String(this.count++), perform });
  }
}

/** A `#` starts a comment, at the start of a line or after a space. */
export function withoutComment(text: string): string {
  return splitOutside(` ${evenSpaces(text)}`, ' #')[0];
}
