import type { Frame } from '../../../../src-main/protocol/debug';
import type { Bitmap, Spot } from '../../../../src-main/data-views/bitmap';
import type { Point } from '../../../ui/pixi/pan-zoom';
import type { Area, Sketch } from '../../../ui/pixi/sketch';
import type { Size } from '../../../ui/pixi/stage';
import type { WordAt } from '../structures/memory';
import type { Easing } from './easing';

/** All that a figure is made from. */
export interface FigureInput {
  frame: Frame;
  wordAt: WordAt;
  registerNames: string[];
  /** The unsigned value of one of the declaration's expressions. */
  valueOf(expression: string): number;
  /** What a replayed test wanted in the words that ended up wrong, by address. */
  expected: ReadonlyMap<number, number>;
  /** The word that is selected or spotlit, which a figure too large for its room keeps in sight. */
  focusedAddress: number | undefined;
  /** The room that the pane has for it, and the size of type that suits that, in pixels. */
  room: Size;
  fontSize: number;
}

/** An entry of the legend. Its look is a class of `FigureLegend.vue`. */
export interface LegendEntry {
  look:
    | 'read'
    | 'written'
    | 'slice'
    | 'used'
    | 'free'
    | 'missing'
    | 'extra'
    | 'shade'
    | 'wrong'
    | 'earlier'
    | 'later';
  text: string;
  /** A click on the entry goes there. */
  spot?: Spot;
}

/** One structure at one moment, laid out. Points and areas are in the figure's own units. */
export interface DataFigure {
  size: Size;
  maxScale: number;
  /** Pixels that lie under what `draw` draws. */
  bitmap?: Bitmap;
  summary: string;
  /** What is wrong with the structure, such as a cycle. It may be only halfway through a change. */
  problem?: string;
  legend: LegendEntry[];
  draw(sketch: Sketch, easing: Easing): void;
  spotAt(point: Point): Spot | undefined;
  areasOf(spot: Spot): Area[];
  /** Where an arrow key leads from a spot, or from none. */
  beside(spot: Spot | undefined, arrow: Point): Spot | undefined;
  /** Only for a spot that has an area. */
  describe(spot: Spot): string;
}

/** A figure, or a sentence that says why there can be none. */
export type FigureOrReason = DataFigure | string;
