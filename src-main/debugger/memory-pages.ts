import { EMPTY_FRAME, PAGE_BYTES } from './frame';

/** Copies of memory for frames, in pages that are never written to, and replaced only when their bytes differ. */
export class MemoryPages {
  private pages = EMPTY_FRAME.memory;
  private readonly revisions = this.pages.map(() => 0);

  /** `memory` as of a frame's revision. */
  copy(memory: Int32Array, revision: number): Uint8Array[] {
    this.pages = this.pages.map((page, index) => {
      const words = memory.subarray((index * PAGE_BYTES) / 4, ((index + 1) * PAGE_BYTES) / 4);
      if (isSame(new Int32Array(page.buffer), words)) return page;
      this.revisions[index] = revision;
      return new Uint8Array(words.slice().buffer);
    });
    return this.pages;
  }

  hasChangedSince(index: number, revision: number): boolean {
    return this.revisions[index] > revision;
  }
}

function isSame(a: Int32Array, b: Int32Array): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
