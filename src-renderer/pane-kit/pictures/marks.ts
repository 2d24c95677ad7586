// The marks that mean the same in every picture of memory, as `panes.css` has them for text.
import type { Area, Sketch } from '../../ui/pixi/sketch';
import { themeValue } from '../../ui/pixi/theme';
import type { Focus } from '../subjects/focus';
import type { Spot } from '../../../src-main/data-views/bitmap';

/** Where a picture shows a word or a bit; nowhere, if it does not reach it. */
export type AreasOf = (spot: Spot) => Area[];

export function drawSpotlitWords(sketch: Sketch, areasOf: AreasOf, words: number[] = []): void {
  const color = themeValue('--highlight');
  for (const area of words.flatMap((byteAddress) => areasOf({ byteAddress })))
    sketch.area(area, 1).fill({ color, alpha: 0.35 }).stroke({ color, width: 1 });
}

export function drawFocus(sketch: Sketch, areasOf: AreasOf, { byteAddress, bit, pointee }: Focus): void {
  const color = themeValue('--accent');
  for (const address of [byteAddress, pointee]) {
    for (const area of address === undefined ? [] : areasOf({ byteAddress: address }))
      sketch.area(area, 1.5).fill({ color, alpha: 0.2 }).stroke({ color, width: 1 });
  }
  if (byteAddress === undefined || bit === undefined) return;
  for (const area of areasOf({ byteAddress, bit })) sketch.area(area, 1).stroke({ color, width: 2 });
}
