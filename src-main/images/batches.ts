const BATCH_BYTES = 2 ** 18;

/** Copies small pieces into batches worth a system call. A piece may be reused once the next is asked for. */
export function* inBatches(pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  let batch = new Uint8Array();
  let length = 0;
  for (const piece of pieces) {
    if (length + piece.length > batch.length) {
      if (length > 0) yield batch.subarray(0, length);
      batch = new Uint8Array(Math.max(BATCH_BYTES, piece.length));
      length = 0;
    }
    batch.set(piece, length);
    length += piece.length;
  }
  if (length > 0) yield batch.subarray(0, length);
}
