import type { DeclarationOf } from '../../../../src-main/data-views/declaration';
import type { WordAt } from './memory';

type BlockFormat = Pick<DeclarationOf<'heap'>, 'fields' | 'sizeUnit' | 'sizeIncludesHeader'>;

/** From its header's first word up to, but without, `end`. */
export interface HeapBlock {
  byteAddress: number;
  end: number;
}

interface Heap {
  blocks: HeapBlock[];
  /** The header at which the walk had to stop, because its block would not fit. */
  brokenAt?: number;
}

/** Goes from each block to the next by its size. Both addresses must be aligned, and within memory. */
export function walkHeap(wordAt: WordAt, start: number, end: number, format: BlockFormat): Heap {
  const { fields, sizeUnit, sizeIncludesHeader } = format;
  const headerBytes = 4 * fields.length;
  const blocks: HeapBlock[] = [];
  for (let byteAddress = start; byteAddress < end;) {
    if (byteAddress + headerBytes > end) return { blocks, brokenAt: byteAddress };
    const size = wordAt(byteAddress + 4 * fields.indexOf('size'));
    const sizeBytes = 4 * (sizeUnit === 'words' ? size : Math.ceil(size / 4));
    const bytes = sizeBytes + (sizeIncludesHeader ? 0 : headerBytes);
    if (bytes < headerBytes || byteAddress + bytes > end) return { blocks, brokenAt: byteAddress };
    blocks.push({ byteAddress, end: byteAddress + bytes });
    byteAddress += bytes;
  }
  return { blocks };
}
