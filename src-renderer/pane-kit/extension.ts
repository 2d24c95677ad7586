// How an assignment with panes and pictures of its own joins the Lab view. Its `setup.ts` adds one to `extensions`.
import { computed, shallowReactive, type Component } from 'vue';
import type { Verdict } from '../../src-main/protocol/grading';
import type { Staging } from '../../src-main/protocol/walkthroughs';
import type { Point } from '../ui/pixi/pan-zoom';
import type { Area, Sketch } from '../ui/pixi/sketch';
import type { Arrangement } from './arrangement';
import type { Spot } from '../../src-main/data-views/bitmap';
import type { Focus } from './subjects/focus';

export type Fact = [name: string, value: string];

/** What an extension adds to the memory view, while that starts at address 0. Points and areas are in bits. */
export interface MemoryLayer {
  /** The titles of what can be switched off, by id. */
  overlayTitles: Record<string, string>;
  /** Controls for the pane's bar, and the line under the picture while nothing is pointed at. The caption's slot holds the usual line. */
  tools: Component;
  caption: Component;
  /** Whether clicks change or measure something, and don't select. */
  hasToolInHand(): boolean;
  /** Hears every click. Undefined is one outside the picture. */
  click(pixel: Point | undefined): void;
  /** The element that a click on a pixel selects, in place of its bit. */
  elementAt(pixel: Point): number | undefined;
  areaOfElement(index: number): Area | undefined;
  /** For the read-out: a word's number, if the extension counts words from another start. */
  numberOfWord(byteAddress: number): Fact | undefined;
  describeElement(index: number, isBrief: boolean): Fact;
  /** Tells which words are dimmed, if any are. */
  dimming(): ((byteAddress: number) => boolean) | undefined;
  /** The first line that is labelled with its address. */
  firstLine(): number;
  draw(sketch: Sketch, focus: Focus): void;
}

export interface LabExtension {
  id: string;
  /** Whether the open program is one of its own. */
  applies(): boolean;
  /** Its own layout, if the open project wants that. */
  arrangement(): Arrangement | undefined;
  /** Runs as a part of the Lab view's setup, to declare commands. */
  setUp(): void;
  /** The debugger's event by which its programs are best stepped. */
  event: { name: string; icon: Component };
  /** The debugger's numbered things in its programs' memory. */
  elements: {
    name: string;
    count: number;
    ofBit(bit: Required<Spot>): number | undefined;
    /** Whether an argument's name says that it holds one. */
    isHeldBy(argumentName: string): boolean;
  };
  /** Whether a word is a pattern of bits, and neither an address nor a count. */
  isPattern(byteAddress: number): boolean;
  /** Whether the panes now show a fault in the program's result. */
  showsFault(): boolean;
  /** Sets up its part of a walkthrough's step, or clears that. Answers with the panes that show it. */
  stage(staging: Staging | null): string[];
  /** A verdict in a word or two, in place of its points. */
  labelOf(verdict: Verdict): string;
  memoryLayer: MemoryLayer;
}

export const extensions = shallowReactive<LabExtension[]>([]);

/** That of the open program, if it has one. */
export const extension = computed(() => extensions.find((candidate) => candidate.applies()));
