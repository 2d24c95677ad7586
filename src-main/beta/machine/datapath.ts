/** The single-cycle Beta's control signals, by the course's names. Null is "don't care". */
export interface ControlSignals {
  /** 0 next, 1 branch target, 2 JMP target, 3 illegal-instruction vector, 4 interrupt vector. */
  PCSEL: number;
  /** 0 Rb, 1 Rc. */
  RA2SEL: number | null;
  /** 0 Ra's value, 1 the branch target. */
  ASEL: number | null;
  /** 0 the second register's value, 1 the constant. */
  BSEL: number | null;
  /** An operation's name, such as `ADD`; `A` passes its first input. */
  ALUFN: string | null;
  /** 0 PC + 4, 1 the ALU, 2 memory. */
  WDSEL: number | null;
  /** 0 Rc, 1 XP. */
  WASEL: number | null;
  WERF: number;
  WR: number;
}

/** What the next instruction puts on each wire. Words are unsigned; null marks a wire whose value goes unused. */
export interface Datapath {
  disassembly: string;
  /** Privileged instructions do their work outside the drawn datapath. */
  kind: 'operate' | 'load' | 'store' | 'jump' | 'branch' | 'privileged' | 'trap' | 'interrupt';
  signals: ControlSignals;
  pc: number;
  pcPlus4: number;
  instruction: number;
  fields: { opcode: number; ra: number; rb: number; rc: number; constant: number };
  branchTarget: number | null;
  readData1: number | null;
  readData2: number | null;
  /** Whether Ra's value is zero, for a branch. */
  z: boolean | null;
  aluA: number | null;
  aluB: number | null;
  aluResult: number | null;
  memoryData: number | null;
  writeRegister: number | null;
  writeData: number | null;
  nextPc: number;
}
