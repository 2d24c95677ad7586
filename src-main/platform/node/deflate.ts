import { pipeline, Readable } from 'node:stream';
import { createDeflate } from 'node:zlib';
import type { Deflate } from '../deflate';

// An error at either end reaches whoever reads the result, so the callback has nothing to do.
export const deflate: Deflate = (pieces) =>
  pipeline(Readable.from(pieces), createDeflate({ level: 1, chunkSize: 2 ** 18 }), () => {});
