import { MEMORY_WORDS, wordIndexOf } from '../beta/architecture';
import type { Place } from '../beta/diagnostic';
import { disassemble } from '../beta/disassembler';
import type { Machine } from '../beta/machine/machine';
import { isInstructionAt, placeOfWord } from '../beta/program';

/** One word, for the memory and disassembly panes. */
export interface MemoryRow {
  byteAddress: number;
  value: number;
  labels: string[];
  /** Whether the assembler emitted an instruction here. Data disassembles too, often to nonsense. */
  isInstruction: boolean;
  disassembly: string;
  place: Place | null;
}

/** Up to `count` words from an address on; fewer at the end of memory. */
export function memoryRows({ memory, program }: Machine, firstAddress: number, count: number): MemoryRow[] {
  const first = wordIndexOf(firstAddress);
  const rows = Array.from({ length: Math.min(count, MEMORY_WORDS - first) }, (_, row): MemoryRow => {
    const wordIndex = first + row;
    return {
      byteAddress: 4 * wordIndex,
      value: memory[wordIndex] >>> 0,
      labels: [],
      isInstruction: isInstructionAt(program, wordIndex),
      disassembly: disassemble(memory[wordIndex], 4 * wordIndex, program),
      place: placeOfWord(program, wordIndex) ?? null,
    };
  });
  for (const [name, byteAddress] of program.labels) rows[(byteAddress >> 2) - first]?.labels.push(name);
  return rows;
}
