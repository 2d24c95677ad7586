import { PDF } from '@libpdf/core';
import { Unzlib } from 'fflate';

/** A PDF's packed index of objects is a few kilobytes. */
const MOST_INDEX_BYTES = 8 * 2 ** 20;
const PIECE_BYTES = 2 ** 12;

/** Undefined if they can't be counted. */
export async function countPages(pdf: Uint8Array): Promise<number | undefined> {
  if (hasOversizedIndex(pdf)) return undefined;
  try {
    return (await PDF.load(pdf)).getPageCount();
  } catch {
    return undefined;
  }
}

/** The library unpacks these streams whatever their size, so a bomb in one would fill memory. */
function hasOversizedIndex(pdf: Uint8Array): boolean {
  let room = MOST_INDEX_BYTES;
  const text = new TextDecoder('latin1').decode(pdf);
  for (const { index, 0: head } of text.matchAll(/\/(?:ObjStm|XRef)\b[^]{0,1000}?stream\r?\n/g)) {
    const end = text.indexOf('endstream', index + head.length);
    const stream = pdf.subarray(index + head.length, end < 0 ? undefined : end);
    const inflater = new Unzlib((piece) => (room -= piece.length));
    try {
      for (let at = 0; at < stream.length && room >= 0; at += PIECE_BYTES)
        inflater.push(stream.subarray(at, at + PIECE_BYTES));
    } catch {
      // A stream that is encrypted, or not compressed, is left to the library.
    }
    if (room < 0) return true;
  }
  return false;
}
