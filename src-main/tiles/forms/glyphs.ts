import type { Encoding } from './options';

export const BLOCK = '█';
export const SOLUTION_DOT = '.';

/** The pipe for each set of open sides. */
export const PIPES = ' ╨╞╚╥║╔╠╡╝═╩╗╣╦╬';
/** The solution runs in single lines, which CP866 has too. None of its rooms is a dead end. */
export const SOLUTION_PIPES = ' ╨╞└╥│┌├╡┘─┴┐┤┬┼';

export function encodeGlyph(glyph: string, encoding: Encoding): Uint8Array {
  if (encoding === 'utf8') return new TextEncoder().encode(glyph);
  const codePage = new TextDecoder('ibm866').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.of(codePage.indexOf(glyph));
}
