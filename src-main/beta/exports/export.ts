import type { ReadSource } from '../assembler/sources';
import { imageWords, type Program } from '../program';
import type { ExportFormat } from './formats';
import { listing } from './listing';

const WORDS_PER_LINE = 8;

/** The assembled image in one of BSim's formats, or as a listing, which quotes the sources. */
export function exportProgram(
  program: Program,
  format: ExportFormat,
  readSource: ReadSource,
): Uint8Array | string {
  if (format === 'bin') return program.image;
  const digits = Array.from(imageWords(program), (word) => (word >>> 0).toString(16));
  const lines = {
    contents: () => ['', ...rows(digits).map((row) => `+ 0x${row.join(' 0x')}`)],
    coe: () => [
      'memory_initialization_radix=16;',
      'memory_initialization_vector=',
      ...digits.map((word) => `${word.padStart(8, '0')},`),
      '0;',
    ],
    logisim: () => ['v2.0 raw', ...rows(digits).map((row) => ` ${row.join(' ')}`)],
    listing: () => listing(program, readSource),
  }[format]();
  return `${lines.join('\n')}\n`;
}

function rows(words: string[]): string[][] {
  return Array.from({ length: Math.ceil(words.length / WORDS_PER_LINE) }, (_, row) =>
    words.slice(row * WORDS_PER_LINE, (row + 1) * WORDS_PER_LINE),
  );
}
