import { z } from 'zod';
import type { WalkthroughMistake } from '../walkthroughs/mistake';
import type { Prose } from '../base/prose';
import type { PseudocodeLine } from '../walkthroughs/pseudocode';
import type { Judgement, Prompt } from '../walkthroughs/questions';
import type { Staging } from '../walkthroughs/staging';
import { call } from './call';

export type { Judgement, WalkthroughMistake, Prompt, Prose, PseudocodeLine, Staging };

const walkthroughSource = z.union([z.object({ shipped: z.string() }), z.object({ path: z.string().min(1) })]);

/** One that comes with the lab, by its file's name, or a file on disk. */
export type WalkthroughSource = z.infer<typeof walkthroughSource>;

export interface WalkthroughEntry {
  source: WalkthroughSource;
  title: string;
  summary: string;
  stepCount: number;
  questionCount: number;
}

export interface WalkthroughStep {
  title: string;
  text: Prose[];
  staging: Staging;
  pseudocode: PseudocodeLine[];
  prompt?: Prompt;
}

export interface OpenWalkthrough {
  source: WalkthroughSource;
  title: string;
  steps: WalkthroughStep[];
}

export interface Example {
  id: string;
  title: string;
  /** The pane in which it shows what it does. */
  pane: string;
}

export interface ReferenceEntry {
  /** As written in assembly, with its operands. */
  form: string;
  effect?: string;
  summary: string;
  /** The fields of an instruction's word, from bit 31 down. */
  encoding?: { text: string; bits: number }[];
}

export interface ReferenceSection {
  title: string;
  entries: ReferenceEntry[];
}

const stepIndex = z.int().min(0);

export const walkthroughsCalls = {
  /** The walkthroughs in a folder, or without one those that come with the lab. */
  walkthroughs: call(z.object({ folder: z.string().min(1).optional() })).returns<WalkthroughEntry[]>(),
  /** Reads and rehearses a walkthrough. If it has mistakes, nothing changes; if not, go to a step next. */
  open: call(walkthroughSource).returns<OpenWalkthrough | { mistakes: WalkthroughMistake[] }>(),
  /** The walkthrough that is open and its step, for a page that has been reloaded. */
  playing: call(z.void()).returns<{ walkthrough: OpenWalkthrough; index: number } | null>(),
  /** Answers with the revision of the first frame that shows the step, or with null if the program has been saved anew: open it again. */
  goTo: call(z.object({ index: stepIndex, animate: z.boolean() })).returns<number | null>(),
  answer: call(z.object({ index: stepIndex, typed: z.string().max(200) })).returns<Judgement>(),
  reveal: call(z.object({ index: stepIndex })).returns<Judgement>(),
  /** Goes back to the project that was open before. */
  close: call(z.void()),

  examples: call(z.void()).returns<Example[]>(),
  openExample: call(z.object({ id: z.string() })),
  reference: call(z.void()).returns<ReferenceSection[]>(),
};

export interface WalkthroughsEvents {
  /** Another project has been opened in its place. */
  walkthroughEnded: null;
}
