// Tells wrong words as pixels, where the assignment views them as a bitmap.
import { counted } from '../base/counted';
import { grouped } from '../base/grouped';
import { unlessRefused } from '../base/refusal';
import { wordIndexOf } from '../beta/architecture';
import { Bitmap } from '../data-views/bitmap';
import type { WrongPixel } from '../data-views/bitmap';
import { compileWord } from './expression';
import type { Mismatch } from './mismatch';
import type { Scope } from './scope';
import { showWord } from './values';

const PIXELS_SHOWN = 6;

export const showPixel = ({ x, y }: WrongPixel, bitmap: Bitmap): string => `(${x}, ${bitmap.flip(y)})`;

/** Undefined unless each wrong word differs in a pixel of one and the same view. */
export function inPixels({ wrong = [] }: Mismatch, scope: Scope): Mismatch | undefined {
  const words = wrong.flatMap((value): [number, number][] =>
    value.kind === 'word' && value.expected !== undefined ? [[value.byteAddress, value.expected]] : [],
  );
  if (words.length === 0) return undefined;
  for (const view of scope.declarations.views ?? []) {
    if (view.kind !== 'bitmap') continue;
    const valueOf = (text: string): number => compileWord(text)(scope);
    const [byteAddress, width, height] =
      unlessRefused(() => [view.at, view.width, view.height].map(valueOf)) ?? [];
    if (!(width > 0 && height > 0)) continue;
    const bitmap = new Bitmap({ ...view, byteAddress, width, height });
    const pixels = bitmap.wrongPixels(words, (address) => scope.machine.memory[wordIndexOf(address)]);
    if (new Set(pixels.map((pixel) => pixel.byteAddress)).size < words.length) continue;
    const listed = (side: 'expected' | 'actual'): string =>
      pixels
        .slice(0, PIXELS_SHOWN)
        .map((pixel) => `${showPixel(pixel, bitmap)} = ${showWord(pixel[side])}`)
        .join(', ') + (pixels.length > PIXELS_SHOWN ? ' …' : '');
    return {
      message: `In ${view.id}, ${describe(pixels, bitmap)}.`,
      expected: listed('expected'),
      actual: listed('actual'),
      wrong,
      picture: { bitmap, pixels },
    };
  }
  return undefined;
}

/** `5 pixels are missing and none is extra; the first is (8, 18)` */
function describe(pixels: WrongPixel[], bitmap: Bitmap): string {
  const [first] = pixels;
  const place = showPixel(first, bitmap);
  const are = (count: number): string => (count === 1 ? 'is' : 'are');
  if (bitmap.format.bitsPerPixel > 1) {
    const shades = `${place} is ${showWord(first.actual)}, and should be ${showWord(first.expected)}`;
    return `${counted(pixels.length, 'pixel')} ${are(pixels.length)} wrong: ${shades}`;
  }
  const count = pixels.filter(({ kind }) => kind === first.kind).length;
  const others = pixels.length - count;
  const otherKind = first.kind === 'missing' ? 'extra' : 'missing';
  if (pixels.length === 1) return `the pixel ${place} is ${first.kind}, and all others are right`;
  const rest = others === 0 ? 'none is' : `${grouped(others)} ${are(others)}`;
  return `${counted(count, 'pixel')} ${are(count)} ${first.kind} and ${rest} ${otherKind}; the first ${first.kind} one is ${place}`;
}
