import { hex } from '../beta/architecture';
import type { Door } from './doors';

/**
 * Assembly that opens one door of the maze at `maze__`. It defines no label and changes no register, so any number
 * of these can be pasted wherever SP is set.
 */
export function assemblyFor({ cells, words, mask }: Door): string {
  return [
    `| Open the door between cells ${cells[0]} and ${cells[1]}.`,
    'PUSH(R1) PUSH(R2)',
    '| An instruction holds 16 bits only, so the mask',
    '| gets its own word, which must never be run.',
    'BR(. + 8)        | Jump over it,',
    `LONG(${hex(mask)})`,
    'LDR(. - 4, R1)   | and load it.',
    ...words.flatMap((word) => [
      `LD(R31, maze__ + ${4 * word}, R2)`,
      'AND(R2, R1, R2)',
      `ST(R2, maze__ + ${4 * word}, R31)`,
    ]),
    'POP(R2) POP(R1)\n',
  ].join('\n');
}
