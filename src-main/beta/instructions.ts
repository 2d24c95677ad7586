import { R31, SUPERVISOR_BIT } from './architecture';
import type { MachineProfile, ProfileId } from './profiles';
import type { MachineOptions } from './program';
import { Op } from './wasm';

// The meaning of each operation, on signed 32-bit words. The table below gives each its twin in WebAssembly.
export const add = (a: number, b: number): number => (a + b) | 0;
export const subtract = (a: number, b: number): number => (a - b) | 0;
export const multiply = (a: number, b: number): number => Math.imul(a, b);
export const divide = (a: number, b: number): number => (a / b) | 0;
export const equal = (a: number, b: number): number => +(a === b);
export const less = (a: number, b: number): number => +(a < b);
export const lessOrEqual = (a: number, b: number): number => +(a <= b);
export const and = (a: number, b: number): number => a & b;
export const or = (a: number, b: number): number => a | b;
export const xor = (a: number, b: number): number => a ^ b;
export const xnor = (a: number, b: number): number => ~(a ^ b);
export const shiftLeft = (a: number, b: number): number => a << b;
export const shiftRight = (a: number, b: number): number => (a >>> b) | 0;
export const shiftRightSigned = (a: number, b: number): number => a >> b;

/** Those that all profiles share. */
export const Opcode = {
  Privileged: 0x00,
  SVC: 0x01,
  LD: 0x18,
  ST: 0x19,
  JMP: 0x1b,
  LDR: 0x1f,
} as const;

/** The low 16 bits of a privileged instruction. */
export const Privileged = {
  HALT: 0,
  RDCHAR: 1,
  WRCHAR: 2,
  CYCLE: 3,
  TIME: 4,
  CLICK: 5,
  RANDOM: 6,
  SEED: 7,
  SERVER: 8,
} as const;

interface Described {
  name: string;
  opcode: number;
  /** As written in assembly, such as `['Ra', 'constant', 'Rc']`. */
  operands: string[];
  /** In register-transfer notation. */
  effect: string;
  summary: string;
  /** Without this option, the instruction traps. */
  needs?: keyof MachineOptions;
}

export interface Operation {
  compute: (a: number, b: number) => number;
  /** The same, as code that finds `a` and `b` on the stack. */
  wasm: number[];
}

export type Instruction = Described &
  (
    | ({ kind: 'operate' | 'operateConstant' } & Operation)
    | { kind: 'privileged'; code: number }
    | { kind: 'load' | 'loadRelative' | 'store' | 'jump' | 'branch' | 'trap' }
  );

/** An operation on two registers, and its twin that takes a constant. */
function operation(
  name: string,
  opcode: number,
  sign: string,
  compute: Operation['compute'],
  wasm: number[],
  summary: string,
  needs?: keyof MachineOptions,
): Instruction[] {
  const form = (second: string): Omit<Described, 'name' | 'opcode'> => ({
    operands: ['Ra', second, 'Rc'],
    effect: `Rc ← Ra ${sign} ${second}`,
    summary,
    needs,
  });
  return [
    { ...form('Rb'), kind: 'operate', name, opcode, compute, wasm },
    { ...form('constant'), kind: 'operateConstant', name: `${name}C`, opcode: opcode + 0x10, compute, wasm },
  ];
}

function privileged(
  name: keyof typeof Privileged,
  effect: string,
  summary: string,
  needs?: 'tty',
): Instruction {
  return {
    kind: 'privileged',
    name,
    opcode: Opcode.Privileged,
    code: Privileged[name],
    operands: [],
    effect,
    summary,
    needs,
  };
}

function control(
  kind: 'load' | 'loadRelative' | 'store' | 'jump' | 'branch' | 'trap',
  name: string,
  opcode: number,
  operands: string[],
  effect: string,
  summary: string,
): Instruction {
  return { kind, name, opcode, operands, effect, summary };
}

/** An XOR with -1, which is 0x7f as a signed LEB128. */
const NOT = [Op.const, 0x7f, Op.xor];

// prettier-ignore
export const instructionsOf = ({ branchOpcodes, hasXnor }: MachineProfile): Instruction[] => [
  ...operation('ADD', 0x20, '+', add, [Op.add], 'Adds, wrapping around at 32 bits.'),
  ...operation('SUB', 0x21, '-', subtract, [Op.sub], 'Subtracts, wrapping around at 32 bits.'),
  ...operation('MUL', 0x22, '*', multiply, [Op.mul], 'Multiplies, and keeps the low 32 bits.', 'mul'),
  ...operation('DIV', 0x23, '/', divide, [Op.divS], 'Divides signed numbers, rounding toward zero. Division by zero is a fault.', 'div'),
  ...operation('CMPEQ', 0x24, '==', equal, [Op.eq], 'Gives 1 if the two are equal, and 0 if not.'),
  ...operation('CMPLT', 0x25, '<', less, [Op.ltS], 'Gives 1 if the first is less than the second, as signed numbers, and 0 if not.'),
  ...operation('CMPLE', 0x26, '<=', lessOrEqual, [Op.leS], 'Gives 1 if the first is at most the second, as signed numbers, and 0 if not.'),
  ...operation('AND', 0x28, '&', and, [Op.and], 'Keeps the bits that are set in both. With a mask, it clears bits.'),
  ...operation('OR', 0x29, '|', or, [Op.or], 'Sets the bits that are set in either.'),
  ...operation('XOR', 0x2a, '^', xor, [Op.xor], 'Sets the bits in which the two differ.'),
  ...(hasXnor ? operation('XNOR', 0x2b, 'xnor', xnor, [Op.xor, ...NOT], 'Sets the bits in which the two agree.') : []),
  ...operation('SHL', 0x2c, '<<', shiftLeft, [Op.shl], 'Shifts left by the low five bits of the second operand.'),
  ...operation('SHR', 0x2d, '>>>', shiftRight, [Op.shrU], 'Shifts right by the low five bits of the second operand, filling with zeros.'),
  ...operation('SRA', 0x2e, '>>', shiftRightSigned, [Op.shrS], 'Shifts right by the low five bits of the second operand, keeping the sign.'),
  control('load', 'LD', Opcode.LD, ['Ra', 'constant', 'Rc'], 'Rc ← Mem[Ra + constant]', 'Loads a word. Addresses count bytes, and their two low bits are ignored.'),
  control('store', 'ST', Opcode.ST, ['Rc', 'constant', 'Ra'], 'Mem[Ra + constant] ← Rc', 'Stores a word. Addresses count bytes, and their two low bits are ignored.'),
  control('loadRelative', 'LDR', Opcode.LDR, ['label', 'Rc'], 'Rc ← Mem[label]', 'Loads the word at a label, addressed from the PC.'),
  control('jump', 'JMP', Opcode.JMP, ['Ra', 'Rc'], 'Rc ← PC + 4; PC ← Ra', 'Jumps to the address in a register. It can leave supervisor mode, but never enter it.'),
  control('branch', 'BEQ', branchOpcodes.BEQ, ['Ra', 'label', 'Rc'], 'Rc ← PC + 4; if Ra == 0 then PC ← label', 'Branches if a register is zero.'),
  control('branch', 'BNE', branchOpcodes.BNE, ['Ra', 'label', 'Rc'], 'Rc ← PC + 4; if Ra != 0 then PC ← label', 'Branches if a register is not zero.'),
  control('trap', 'SVC', Opcode.SVC, ['constant'], 'XP ← PC + 4; PC ← 4', 'Calls the supervisor, through the trap for illegal instructions.'),
  privileged('HALT', 'stop', 'Stops the machine. A word of zeros is a HALT.'),
  privileged('RDCHAR', 'R0 ← next key', 'Reads a character from the console, and waits if there is none.', 'tty'),
  privileged('WRCHAR', 'print R0', 'Writes a character to the console.', 'tty'),
  privileged('CYCLE', 'R0 ← instruction count', 'Gives the number of this instruction in the run, counted from 1.'),
  privileged('TIME', 'R0 ← milliseconds', 'Gives the low 32 bits of the time of day in milliseconds.'),
  privileged('CLICK', 'R0 ← x << 16 | y', 'Gives the last mouse click on the console, or -1 if there is none.', 'tty'),
  privileged('RANDOM', 'R0 ← random word', 'Gives 32 random bits, so the result is negative half of the time.'),
  privileged('SEED', 'seed ← R0', 'Restarts the random numbers from a seed.'),
  privileged('SERVER', 'nothing', "Would contact a course's server in BSim. Here it does nothing."),
];

export const opcodeOf = (word: number): number => word >>> 26;
export const rcOf = (word: number): number => (word >>> 21) & 31;
export const raOf = (word: number): number => (word >>> 16) & 31;
export const rbOf = (word: number): number => (word >>> 11) & 31;
export const constantOf = (word: number): number => (word << 16) >> 16;

/** Where the branch or LDR at `pc` points. The supervisor bit stays as it is. */
export function relativeTarget(pc: number, word: number): number {
  return (pc & SUPERVISOR_BIT) | ((pc + 4 + 4 * constantOf(word)) & 0x7fffffff);
}

/** Privileged instructions come after the 64 opcodes, by their codes. */
const FIRST_PRIVILEGED = 64;

const DECODING_TABLES: Partial<Record<ProfileId, (Instruction | undefined)[]>> = {};

function decodingTableOf(profile: MachineProfile): (Instruction | undefined)[] {
  const table: (Instruction | undefined)[] = [];
  for (const instruction of instructionsOf(profile))
    table[instruction.kind === 'privileged' ? FIRST_PRIVILEGED + instruction.code : instruction.opcode] =
      instruction;
  return table;
}

/** The instruction that a word encodes, if it encodes one. */
export function decode(word: number, profile: MachineProfile): Instruction | undefined {
  const table = (DECODING_TABLES[profile.id] ??= decodingTableOf(profile));
  return table[opcodeOf(word) || FIRST_PRIVILEGED + (word & 0xffff)];
}

/** Whether a word is a BR or a CALL: a BEQ on R31. */
export function alwaysBranches(word: number, { branchOpcodes }: MachineProfile): boolean {
  return opcodeOf(word) === branchOpcodes.BEQ && raOf(word) === R31;
}

/** Whether a BEQ or a BNE is taken when its register holds `value`. */
export function isTaken({ name }: Instruction, value: number): boolean {
  return (value === 0) === (name === 'BEQ');
}

const WRITES_R0: number[] = [
  Privileged.RDCHAR,
  Privileged.CYCLE,
  Privileged.TIME,
  Privileged.CLICK,
  Privileged.RANDOM,
];

/** The register that a word writes when it runs without a trap, or R31 for none. */
export function destinationOf(word: number, profile: MachineProfile): number {
  const instruction = decode(word, profile);
  if (!instruction || instruction.kind === 'store' || instruction.kind === 'trap') return R31;
  if (instruction.name === 'RANDOM' && profile.family === 'browser') return rcOf(word);
  if (instruction.kind === 'privileged') return WRITES_R0.includes(instruction.code) ? 0 : R31;
  return rcOf(word);
}
