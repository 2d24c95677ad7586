import type { Place } from '../beta/diagnostic';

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
