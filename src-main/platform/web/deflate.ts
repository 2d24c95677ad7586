import type { Deflate } from '../deflate';

export const deflate: Deflate = async function* (pieces) {
  const iterator = pieces[Symbol.iterator]();
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      const { done, value } = iterator.next();
      if (done) controller.close();
      else controller.enqueue(value.slice());
    },
  });
  // Not every browser can iterate over a stream.
  const reader = source.pipeThrough(new CompressionStream('deflate')).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
};
