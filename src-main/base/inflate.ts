import { Inflate } from 'fflate';

/** A piece unpacks to at most a thousand times this, so data that would fill memory is stopped early. */
const PIECE_BYTES = 2 ** 14;

/** Unpacks deflated data that anyone may have made. Gives its length, or undefined if `target` is too short for it. */
export function inflateInto(target: Uint8Array, packed: Uint8Array): number | undefined {
  let length = 0;
  const inflater = new Inflate((piece) => {
    if (length + piece.length <= target.length) target.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < packed.length && length <= target.length; at += PIECE_BYTES)
    inflater.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  return length <= target.length ? length : undefined;
}
