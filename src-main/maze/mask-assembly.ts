import { hex } from '../beta/architecture';
import type { Door } from './doors';

/** Assembly that opens one door of the maze at `maze__`, using R1 and R2. The data must go where nothing runs it. */
export function assemblyFor({ cells, words, mask }: Door): { code: string; data: string } {
  const lines = [
    `| Open the door between cells ${cells[0]} and ${cells[1]}.`,
    'LDR(door_mask, R1)',
    ...words.flatMap((word) => [
      `LD(R31, maze__ + ${4 * word}, R2)`,
      'AND(R2, R1, R2)',
      `ST(R2, maze__ + ${4 * word}, R31)`,
    ]),
  ];
  const data = [
    '| After a HALT or an RTN. An instruction has room',
    '| for 16 bits only, so the mask gets its own word.',
    `door_mask: LONG(${hex(mask)})`,
  ];
  return { code: lines.join('\n'), data: data.join('\n') };
}
