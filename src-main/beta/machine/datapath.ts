import { SUPERVISOR_BIT, TRAP_PC, XP } from '../architecture';
import { disassemble } from '../disassembler';
import { constantOf, decode, isTaken, opcodeOf, raOf, rbOf, rcOf, relativeTarget } from '../instructions';
import type { Instruction } from '../instructions';
import { followingPc, jumpTarget } from './addresses';
import { xpAfter } from './careful-step';
import type { Machine } from './machine';
import { dataAddressOf, dataWordOf, nextStepOf, segmentRegisterOf } from './next-step';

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

/** The wires that an instruction drives, as signed words, and the signals that differ from doing nothing. */
type Activity = Partial<Omit<Datapath, 'signals'>> &
  Pick<Datapath, 'kind'> & { signals: Partial<ControlSignals> };

const IDLE_SIGNALS: ControlSignals = {
  PCSEL: 0,
  RA2SEL: null,
  ASEL: null,
  BSEL: null,
  ALUFN: null,
  WDSEL: null,
  WASEL: null,
  WERF: 0,
  WR: 0,
};

/** Describes the next step without taking it. */
export function datapathOf(machine: Machine): Datapath {
  const { pc, nextWord: word, program } = machine;
  const next = nextStepOf(machine);
  const instruction = decode(word, program.profile);
  let activity: Activity;
  if (next.kind === 'interrupt') activity = exception(followingPc(pc), 'interrupt', next.vector);
  else if (next.kind === 'past-bounds')
    activity = exception(xpAfter(pc, next), 'trap', program.profile.vectors.segmentation ?? TRAP_PC);
  else if (next.kind === 'trap' || !instruction) activity = exception(followingPc(pc), 'trap', TRAP_PC);
  else activity = activityOf(machine, instruction);

  const wire = (value: number | null | undefined): number | null =>
    typeof value === 'number' ? value >>> 0 : null;
  return {
    disassembly: disassemble(word, 4 * machine.pcWord, program),
    kind: activity.kind,
    signals: { ...IDLE_SIGNALS, ...activity.signals },
    pc: pc >>> 0,
    pcPlus4: followingPc(pc) >>> 0,
    instruction: word >>> 0,
    fields: {
      opcode: opcodeOf(word),
      ra: raOf(word),
      rb: rbOf(word),
      rc: rcOf(word),
      constant: constantOf(word),
    },
    branchTarget: wire(activity.branchTarget),
    readData1: wire(activity.readData1),
    readData2: wire(activity.readData2),
    z: activity.z ?? null,
    aluA: wire(activity.aluA),
    aluB: wire(activity.aluB),
    aluResult: wire(activity.aluResult),
    memoryData: wire(activity.memoryData),
    writeRegister: activity.writeRegister ?? null,
    writeData: wire(activity.writeData),
    nextPc: (activity.nextPc ?? followingPc(pc)) >>> 0,
  };
}

function exception(xp: number, kind: 'trap' | 'interrupt', vector: number): Activity {
  return {
    kind,
    signals: { PCSEL: kind === 'trap' ? 3 : 4, WDSEL: 0, WASEL: 1, WERF: 1 },
    writeRegister: XP,
    writeData: xp,
    nextPc: SUPERVISOR_BIT | vector,
  };
}

function activityOf(machine: Machine, instruction: Instruction): Activity {
  const { pc, nextWord: word, registers, memory } = machine;
  const readData1 = registers[raOf(word)];
  const constant = constantOf(word);
  const branchTarget = relativeTarget(pc, word);
  const addressing = { readData1, aluA: readData1, aluB: constant, aluResult: dataAddressOf(machine) };
  const addressSignals = { ASEL: 0, BSEL: 1, ALUFN: 'ADD' };
  const writing = (
    writeData: number,
    WDSEL: number,
    signals: Partial<ControlSignals>,
  ): Omit<Activity, 'kind'> => ({
    writeRegister: rcOf(word),
    writeData,
    signals: { ...signals, WDSEL, WASEL: 0, WERF: 1 },
  });

  switch (instruction.kind) {
    case 'operate':
    case 'operateConstant': {
      const readData2 = instruction.kind === 'operate' ? registers[rbOf(word)] : null;
      const aluB = readData2 ?? constant;
      const aluResult = instruction.compute(readData1, aluB);
      const signals =
        readData2 === null
          ? { ASEL: 0, BSEL: 1, ALUFN: instruction.name.slice(0, -1) }
          : { ASEL: 0, BSEL: 0, ALUFN: instruction.name, RA2SEL: 0 };
      return {
        kind: 'operate',
        readData1,
        readData2,
        aluA: readData1,
        aluB,
        aluResult,
        ...writing(aluResult, 1, signals),
      };
    }
    case 'load': {
      const segmentRegister = segmentRegisterOf(machine);
      const memoryData =
        segmentRegister === undefined ? memory[dataWordOf(machine)] : machine.control[segmentRegister];
      return { kind: 'load', ...addressing, memoryData, ...writing(memoryData, 2, addressSignals) };
    }
    case 'loadRelative': {
      const memoryData = memory[dataWordOf(machine)];
      const alu = { aluA: branchTarget, aluResult: branchTarget };
      return {
        kind: 'load',
        branchTarget,
        ...alu,
        memoryData,
        ...writing(memoryData, 2, { ASEL: 1, ALUFN: 'A' }),
      };
    }
    case 'store':
      return {
        kind: 'store',
        ...addressing,
        readData2: registers[rcOf(word)],
        signals: { ...addressSignals, RA2SEL: 1, WR: 1 },
      };
    case 'jump': {
      const nextPc = jumpTarget(pc, readData1, machine.program.options.kalways);
      return { kind: 'jump', readData1, nextPc, ...writing(followingPc(pc), 0, { PCSEL: 2 }) };
    }
    case 'branch': {
      const z = readData1 === 0;
      const taken = isTaken(instruction, readData1);
      const nextPc = taken ? branchTarget : followingPc(pc);
      return {
        kind: 'branch',
        readData1,
        z,
        branchTarget,
        nextPc,
        ...writing(followingPc(pc), 0, { PCSEL: taken ? 1 : 0 }),
      };
    }
    default:
      return { kind: 'privileged', signals: {} };
  }
}
