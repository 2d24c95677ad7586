import fc from 'fast-check';
import { instructionsOf } from '../../src-main/beta/instructions';
import { PROFILES } from '../../src-main/beta/profiles';
import { programOf, programOfFile } from './programs';

const LENGTH = 40;
const register = fc.constantFrom('R0', 'R1', 'R2', 'R3', 'R4', 'R31');
const label = fc.nat(LENGTH - 1).map((line) => `line${line}`);
const constant = fc.oneof(fc.integer({ min: -4, max: 40 }), fc.integer({ min: -32768, max: 32767 }));
const text = (parts, ...values) => fc.tuple(...values).map((drawn) => String.raw(parts, ...drawn));
const weighted = (weight, arbitrary) => ({ weight, arbitrary });

function statement(profile, extras, without) {
  const named = (kind, ...others) =>
    fc.constantFrom(
      ...instructionsOf(profile)
        .filter((each) => each.kind === kind && ![...without, ...others].includes(each.name))
        .map(({ name }) => name),
    );
  const special = ['RANDOM()', 'RANDOM()', 'CYCLE()', 'SVC(1)', ...extras];
  return fc.oneof(
    // A zero divisor would end most programs early, so it is made rare.
    weighted(12, text`ORC(${register}, 1, R5) ${named('operate')}(${register}, R5, ${register})`),
    weighted(6, text`${named('operate', 'DIV')}(${register}, ${register}, ${register})`),
    weighted(12, text`${named('operateConstant')}(${register}, ${constant}, ${register})`),
    weighted(8, text`${named('branch')}(${register}, ${label}, ${register})`),
    weighted(4, text`ANDC(${register}, 63, R5) LD(R5, data, ${register})`),
    weighted(4, text`ANDC(${register}, 63, R5) ST(${register}, data, R5)`),
    weighted(
      2,
      text`ANDC(${register}, 28, R5) LD(R5, data + 8, R7) ADDC(R5, 12, R5) ST(R7, data, R5) ST(${register}, data + 20, R5)`,
    ),
    weighted(3, text`ANDC(R6, 7, R5) ADDC(R6, 1, R6) BT(R5, ${label})`),
    weighted(
      3,
      text`PUSH(${register}) CALL(${fc.oneof(fc.constantFrom('tidy', 'tidy', 'untidy'), label)}, 1)`,
    ),
    weighted(2, text`ANDC(${register}, 3, R7) ${fc.constantFrom('CALL(deep)', 'BNE(R7, deep, LP)')}`),
    weighted(
      2,
      text`CMOVE(${label}, R5) ${fc.constantFrom('JMP(R5)', 'LD(top, R7) OR(R5, R7, R5) JMP(R5, R4)')}`,
    ),
    weighted(2, text`ANDC(${register}, 4, R5) LD(R5, table, R5) JMP(R5, LP)`),
    weighted(2, text`LDR(${label}, ${register})`),
    weighted(3, fc.constantFrom(...special.filter((call) => !without.includes(call.split('(')[0])))),
    // Self-modifying code: a new constant, and a whole new instruction.
    weighted(1, text`LD(patched, R5) XORC(R5, ${fc.nat(255)}, R5) ST(R5, patched)`),
    weighted(1, text`LD(${label}, R5) ST(R5, ${label})`),
    weighted(1, text`${fc.constantFrom('LD', 'ST')}(${register}, ${constant}, ${register})`),
    weighted(
      1,
      text`LD(top, R5) ${fc.constantFrom('LD(R5, data, R1)', 'ST(R1, data, R5)', 'CMOVE(-1, R7) DIV(R5, R7, R1)')}`,
    ),
    weighted(1, text`DIV(${register}, R6, ${register})`),
    weighted(1, text`BR(. + 8) LONG(${fc.integer()})`),
  );
}

const body = (profile, extras, without = []) =>
  fc.array(statement(profile, extras, without), { minLength: LENGTH, maxLength: LENGTH }).map(
    (lines) => `start: CMOVE(stack, SP) CMOVE(1, R6)
      ${lines.map((line, index) => `line${index}: ${line}`).join('\n')}
      patched: ADDC(R1, 1, R1) BR(line0)
      tidy: PUSH(LP) PUSH(R1) LD(SP, -12, R1) ADD(R0, R1, R0) POP(R1) POP(LP) RTN()
      untidy: ADDC(R2, 3, R2) RTN()
      deep: PUSH(LP) SUBC(R7, 1, R7) CMPLTC(R7, 0, R5) BEQ(R5, deep, LP) POP(LP) RTN()
      top: LONG(PC_SUPERVISOR)
      table: LONG(tidy + PC_SUPERVISOR) LONG(untidy + PC_SUPERVISOR)
      data: STORAGE(17)
      stack:`,
  );

const options = fc.subarray(['clock', 'kalways', 'nomul']).map((chosen) => ['tty', ...chosen].join(' '));

/** Sources of programs that loop, call, trap, take interrupts, rewrite themselves and sometimes fault. */
export function randomSources(devices: string[] = []) {
  return text`.options ${options}
      BR(start) XRTN() BR(tick) BR(key) BR(tick)
      key: RDCHAR()
      tick: ADDC(R8, 1, R8) SUBC(XP, 4, XP) XRTN()
      ${body(PROFILES.course, devices)}`;
}

/** Swaps a register with a word of the kernel. */
const swap = (register, word) => `LD(${word}, R10) ST(${register}, ${word}) MOVE(R10, ${register})`;

/**
 * Whole files for MIT's browser BSim: such a program alone, or two of them in segments, between which a kernel
 * switches at each tick and supervisor call. They use no instruction that is named in `without`.
 */
export function randomBrowserFiles(without: string[] = []) {
  const code = body(PROFILES['mit-browser'], ['WRCHAR()', 'LONG((3 << 16) + 2)', 'CLICK()'], without);
  const alone = text`.include "beta.uasm"
    .options ${options}
    BR(start) JMP(XP) HALT() BR(tick) BR(key) BR(tick)
    key: RDCHAR()
    tick: ADDC(R8, 1, R8) SUBC(XP, 4, XP) JMP(XP)
    ${code} STORAGE(300)`;
  const shared = text`.include "beta.uasm"
    .options tty clock segmentation
    BR(boot) BR(call) BR(outside) BR(tick) BR(key) HALT()
    boot: CMOVE(A_base, R9) ST(R9, -4) CMOVE(A_bounds - ${fc.nat(1200)}, R9) ST(R9, -8) JMP(XP)
    outside: ADDC(R11, 1, R11) XOR(R12, XP, R12) ANDC(R11, 3, R9) BT(R9, . + 8) CMOVE(0, XP) JMP(XP)
    call: CYCLE() ANDC(R0, 31, R9) BF(R9, switch) JMP(XP)
    key: RDCHAR() WRCHAR()
    tick: SUBC(XP, 4, XP)
    switch: ${fc.constant(`${swap('XP', 'otherXp')} ${swap('SP', 'otherSp')}
      LD(-4, R9) ${swap('R9', 'otherBase')} ST(R9, -4) LD(-8, R9) ${swap('R9', 'otherBounds')} ST(R9, -8) JMP(XP)`)}
    otherXp: LONG(0)
    otherSp: LONG(0)
    otherBase: LONG(B_base)
    otherBounds: LONG(B_bounds + ${fc.constantFrom(0, 0, 2, 4000)})
    .segment A
    ${code} STORAGE(300)
    .segment B
    ${code} STORAGE(300)
    .segment Last
    LONG(1)`;
  return fc.oneof(alone, shared, shared);
}

/** Programs for both families of machine. */
export const randomPrograms = (devices: string[] = []) =>
  fc.oneof(randomSources(devices).map(programOf), randomBrowserFiles().map(programOfFile));
