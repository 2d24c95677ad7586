import { REGISTER_COUNT, registerName } from '../architecture';
import { INSTRUCTIONS } from '../instructions';

/** What an argument of a standard macro must be. A `count` of words becomes a constant four times as large. */
export type OperandRole = 'register' | 'constant' | 'count' | 'label' | 'any';

/** A macro that every `beta.uasm` defines, whatever its parameters are called there. */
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
export const STANDARD_MACROS: readonly StandardMacro[] = [
  ...INSTRUCTIONS.map(({ name, operands, effect, summary }) => macro(`${name}(${operands.join()})`, effect, summary)),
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
  macro('GETFRAME(offset, Rc)', 'Rc ← Mem[BP + offset]', 'Loads a word of the frame. The first argument is at -12.'),
  macro('PUTFRAME(Ra, offset)', 'Mem[BP + offset] ← Ra', 'Stores a word of the frame. The first local is at 0.'),
  macro('CALL(label)', 'LP ← PC + 4; PC ← label', 'Calls a procedure. The caller removes the arguments.'),
  macro('CALL(label, count)', 'LP ← PC + 4; PC ← label; then SP ← SP - 4 × count', 'Calls a procedure, and removes its arguments when it returns.'),
  macro('RTN()', 'PC ← LP', 'Returns from a procedure.'),
  macro('XRTN()', 'PC ← XP', 'Returns from a trap or an interrupt.'),
  macro('PRIV_OP(code)', 'privileged operation', 'Encodes a privileged instruction by its number.'),
  macro('betaop(opcode, a, b, c)', 'opcode | c | a | b', 'Encodes an instruction with three registers.'),
  macro('betaopc(opcode, a, value, c)', 'opcode | c | a | value', 'Encodes an instruction with a constant.'),
  macro('BETABR(opcode, a, c, target)', 'opcode | c | a | distance', 'Encodes an instruction that is addressed from the PC.'),
  macro('WORD(value)', '2 bytes', 'Places a 16-bit value. For a whole word of memory, use LONG.', false),
  macro('LONG(value)', '4 bytes', 'Places a 32-bit value.', false),
  macro('STORAGE(words)', '. ← . + 4 × words', 'Reserves words of memory, which start as zero.', false),
];

const BY_NAME = new Map<string, StandardMacro[]>();
for (const standard of STANDARD_MACROS) {
  const forms = BY_NAME.get(standard.name) ?? [];
  forms[standard.operands.length] = standard;
  BY_NAME.set(standard.name, forms);
}

export function standardMacro(name: string, argumentCount: number): StandardMacro | undefined {
  return BY_NAME.get(name)?.[argumentCount];
}

export const REGISTER_NAMES: ReadonlySet<string> = new Set(
  Array.from({ length: REGISTER_COUNT }, (_, register) => [`R${register}`, registerName(register)])
    .flat()
    .flatMap((name) => [name, name.toLowerCase()]),
);

export function isRegisterName(name: string): boolean {
  return REGISTER_NAMES.has(name);
}

/** Whether `beta.uasm` would define it. */
export function isStandardName(name: string): boolean {
  return BY_NAME.has(name) || isRegisterName(name) || /^(VEC|PC)_[A-Z]+$/.test(name);
}
