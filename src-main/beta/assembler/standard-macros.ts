import { REGISTER_NUMBERS } from '../architecture';
import { instructionsOf } from '../instructions';
import { PROFILES, type MachineProfile } from '../profiles';

/** What an argument of a standard macro must be. A `count` of words becomes a constant four times as large. */
export type OperandRole = 'register' | 'constant' | 'count' | 'label' | 'any';

/** A macro that `beta.uasm` defines, whatever its parameters are called there. */
export interface StandardMacro {
  name: string;
  operands: string[];
  roles: OperandRole[];
  /** In register-transfer notation. */
  effect: string;
  summary: string;
  emitsInstructions: boolean;
}

const ROLES: Record<string, OperandRole> = {
  Ra: 'register',
  Rb: 'register',
  Rc: 'register',
  constant: 'constant',
  address: 'constant',
  offset: 'constant',
  count: 'count',
  label: 'label',
};

function macro(signature: string, effect: string, summary: string, emitsInstructions = true): StandardMacro {
  const [name, ...operands] = signature.split(/\W+/).filter(Boolean);
  const roles = operands.map((operand) => ROLES[operand] ?? 'any');
  return { name, operands, roles, effect, summary, emitsInstructions };
}

// prettier-ignore
const SHARED_MACROS = [
  macro('LD(address, Rc)', 'Rc ← Mem[address]', 'Loads the word at an address below 32,768.'),
  macro('ST(Rc, address)', 'Mem[address] ← Rc', 'Stores a word at an address below 32,768.'),
  macro('JMP(Ra)', 'PC ← Ra', 'Jumps to the address in a register.'),
  macro('BEQ(Ra, label)', 'if Ra == 0 then PC ← label', 'Branches if a register is zero.'),
  macro('BNE(Ra, label)', 'if Ra != 0 then PC ← label', 'Branches if a register is not zero.'),
  macro('BF(Ra, label)', 'if Ra == 0 then PC ← label', 'Branches if a comparison gave false.'),
  macro('BF(Ra, label, Rc)', 'Rc ← PC + 4; if Ra == 0 then PC ← label', 'Branches if a comparison gave false.'),
  macro('BT(Ra, label)', 'if Ra != 0 then PC ← label', 'Branches if a comparison gave true.'),
  macro('BT(Ra, label, Rc)', 'Rc ← PC + 4; if Ra != 0 then PC ← label', 'Branches if a comparison gave true.'),
  macro('BR(label)', 'PC ← label', 'Always branches.'),
  macro('BR(label, Rc)', 'Rc ← PC + 4; PC ← label', 'Always branches, and keeps the return address.'),
  macro('MOVE(Ra, Rc)', 'Rc ← Ra', 'Copies a register.'),
  macro('CMOVE(constant, Rc)', 'Rc ← constant', 'Puts a constant from -32,768 to 32,767 in a register.'),
  macro('PUSH(Ra)', 'SP ← SP + 4; Mem[SP - 4] ← Ra', 'Puts a register on the stack, which grows upward.'),
  macro('POP(Rc)', 'Rc ← Mem[SP - 4]; SP ← SP - 4', 'Takes the top word off the stack.'),
  macro('ALLOCATE(count)', 'SP ← SP + 4 × count', 'Makes room for words on the stack.'),
  macro('DEALLOCATE(count)', 'SP ← SP - 4 × count', 'Removes words from the stack.'),
  macro('CALL(label)', 'LP ← PC + 4; PC ← label', 'Calls a procedure. The caller removes the arguments.'),
  macro('CALL(label, count)', 'LP ← PC + 4; PC ← label; then SP ← SP - 4 × count', 'Calls a procedure, and removes its arguments when it returns.'),
  macro('RTN()', 'PC ← LP', 'Returns from a procedure.'),
  macro('XRTN()', 'PC ← XP', 'Returns from a trap or an interrupt.'),
  macro('PRIV_OP(code)', 'privileged operation', 'Encodes a privileged instruction by its number.'),
  macro('betaop(opcode, a, b, c)', 'opcode | c | a | b', 'Encodes an instruction with three registers.'),
  macro('betaopc(opcode, a, value, c)', 'opcode | c | a | value', 'Encodes an instruction with a constant.'),
  macro('BETABR(opcode, a, c, target)', 'opcode | c | a | distance', 'Encodes an instruction that is addressed from the PC.'),
  macro('LONG(value)', '4 bytes', 'Places a 32-bit value.', false),
  macro('STORAGE(words)', '. ← . + 4 × words', 'Reserves words of memory, which start as zero.', false),
];

// prettier-ignore
const JAVA_MACROS = [
  macro('GETFRAME(offset, Rc)', 'Rc ← Mem[BP + offset]', 'Loads a word of the frame. The first argument is at -12.'),
  macro('PUTFRAME(Ra, offset)', 'Mem[BP + offset] ← Ra', 'Stores a word of the frame. The first local is at 0.'),
  macro('WORD(value)', '2 bytes', 'Places a 16-bit value. For a whole word of memory, use LONG.', false),
];

/** What WORD means in a library that has SHORT. */
export const WIDE_WORD = macro('WORD(value)', '4 bytes', 'Places a 32-bit value, as LONG does.', false);

// prettier-ignore
const BROWSER_MACROS = [
  WIDE_WORD,
  macro('SHORT(value)', '2 bytes', 'Places a 16-bit value.', false),
  macro('RESERVE(words)', '. ← . + 4 × words', 'Reserves words of memory, as STORAGE does.', false),
  macro('save_all_regs(address)', 'Mem[address + 4 × n] ← Rn', 'Stores all 32 registers in a block of memory.'),
  macro('save_all_regs(offset, Ra)', 'Mem[Ra + offset + 4 × n] ← Rn', 'Stores R0 to R30 in a block of memory, and Ra after them.'),
  macro('restore_all_regs(address)', 'Rn ← Mem[address + 4 × n]', 'Loads R0 to R30 from a block of memory.'),
  macro('restore_all_regs(offset, Ra)', 'Rn ← Mem[Ra + offset + 4 × n]', 'Loads R0 to R30 in order, so Ra must get its own value back.'),
  macro('extract_field(Ra, high, low, Rc)', 'Rc ← bits high to low of Ra', 'Takes a field out of a word, and moves it down to bit 0.'),
];

/** All that a simulator's library defines. */
export function standardMacrosOf(profile: MachineProfile): StandardMacro[] {
  return [
    ...instructionsOf(profile).map(({ name, operands, effect, summary }) =>
      macro(`${name}(${operands.join()})`, effect, summary),
    ),
    ...SHARED_MACROS,
    ...(profile.family === 'java' ? JAVA_MACROS : BROWSER_MACROS),
  ];
}

/** The macros of every library, by name and then by number of operands. */
const BY_NAME = new Map<string, StandardMacro[]>();
for (const standard of [...standardMacrosOf(PROFILES['mit-browser']), ...JAVA_MACROS]) {
  const forms = BY_NAME.get(standard.name) ?? [];
  forms[standard.operands.length] = standard;
  BY_NAME.set(standard.name, forms);
}

/** Outside a library, a name that only the later libraries have, such as XNOR, is the user's own. */
export function standardMacro(
  name: string,
  argumentCount: number,
  isInLibrary = true,
): StandardMacro | undefined {
  const standard = BY_NAME.get(name)?.[argumentCount];
  return isInLibrary || !(standard && (name.startsWith('XNOR') || BROWSER_MACROS.includes(standard)))
    ? standard
    : undefined;
}

export function standardForms(name: string): StandardMacro[] {
  return BY_NAME.get(name)?.filter(Boolean) ?? [];
}

export const REGISTER_NAMES: ReadonlySet<string> = new Set(
  [...REGISTER_NUMBERS.keys()].flatMap((name) => [name, name.toLowerCase()]),
);

export function isRegisterName(name: string): boolean {
  return REGISTER_NAMES.has(name);
}

/** Whether `beta.uasm` would define it. */
export function isStandardName(name: string): boolean {
  return BY_NAME.has(name) || isRegisterName(name) || /^(VEC|PC|SEG)_[A-Z]+$/.test(name);
}
