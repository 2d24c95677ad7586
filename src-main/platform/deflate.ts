/** Compresses in zlib's format, for speed more than for size. One written in JavaScript would be ten times slower. */
export type Deflate = (pieces: Iterable<Uint8Array>) => AsyncIterable<Uint8Array>;
