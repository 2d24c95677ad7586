import type { PlainClaim } from './claims';
import type { MachineEvent } from './events';
import type { Formula } from './expression';
import type { LineForm } from './grammar';
import type { Perform } from './interpreter';

/** What a walkthrough's step marks in an assignment's own panes, by names that those panes know. */
export type Marks = Record<string, number[] | string>;

/** The right answer to a question, and what to say of a typed one. */
export interface ExpectedWord {
  value: number;
  judge(typed: string): { correct: boolean; explanation: string };
}

/** The words that a built-in assignment adds to the language. Its forms are tried before the general ones. */
export interface Vocabulary {
  /** The ids of its own panes. */
  panes: string[];
  steps: LineForm<Perform>[];
  events: LineForm<MachineEvent>[];
  claims: LineForm<PlainClaim>[];
  /** Steps of walkthroughs alone. Each is given the marks that its step has so far. */
  marks: LineForm<(marks: Marks) => Formula<Marks>>[];
  /** `expect` lines of questions. */
  answers: LineForm<Formula<ExpectedWord>>[];
}

export const NO_VOCABULARY: Vocabulary = {
  panes: [],
  steps: [],
  events: [],
  claims: [],
  marks: [],
  answers: [],
};
