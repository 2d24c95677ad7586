import fc from 'fast-check';
import { INSTRUCTIONS } from '../../src-main/beta/instructions';

const LENGTH = 40;
const register = fc.constantFrom('R0', 'R1', 'R2', 'R3', 'R4', 'R31');
const label = fc.nat(LENGTH - 1).map((line) => `line${line}`);
const constant = fc.oneof(fc.integer({ min: -4, max: 40 }), fc.integer({ min: -32768, max: 32767 }));
const named = (kind) =>
  fc.constantFrom(...INSTRUCTIONS.filter((each) => each.kind === kind).map(({ name }) => name));
const text = (parts, ...values) => fc.tuple(...values).map((drawn) => String.raw(parts, ...drawn));
const weighted = (weight, arbitrary) => ({ weight, arbitrary });

const statement = (devices) =>
  fc.oneof(
    // A zero divisor would end most programs early, so it is made rare.
    weighted(12, text`ORC(${register}, 1, R5) ${named('operate')}(${register}, R5, ${register})`),
    weighted(
      6,
      text`${named('operate').filter((name) => name !== 'DIV')}(${register}, ${register}, ${register})`,
    ),
    weighted(12, text`${named('operateConstant')}(${register}, ${constant}, ${register})`),
    weighted(8, text`${named('branch')}(${register}, ${label}, ${register})`),
    weighted(4, text`ANDC(${register}, 63, R5) LD(R5, data, ${register})`),
    weighted(4, text`ANDC(${register}, 63, R5) ST(${register}, data, R5)`),
    weighted(3, text`ANDC(R6, 7, R5) ADDC(R6, 1, R6) BT(R5, ${label})`),
    weighted(
      3,
      text`PUSH(${register}) CALL(${fc.oneof(fc.constantFrom('tidy', 'tidy', 'untidy'), label)}, 1)`,
    ),
    weighted(
      2,
      text`CMOVE(${label}, R5) ${fc.constantFrom('JMP(R5)', 'LD(top, R7) OR(R5, R7, R5) JMP(R5, R4)')}`,
    ),
    weighted(2, text`LDR(${label}, ${register})`),
    weighted(3, fc.constantFrom('RANDOM()', 'RANDOM()', 'CYCLE()', 'SVC(1)', ...devices)),
    // Self-modifying code: a new constant, and a whole new instruction.
    weighted(1, text`LD(patched, R5) XORC(R5, ${fc.nat(255)}, R5) ST(R5, patched)`),
    weighted(1, text`LD(${label}, R5) ST(R5, ${label})`),
    weighted(1, text`${fc.constantFrom('LD', 'ST')}(${register}, ${constant}, ${register})`),
    weighted(1, text`DIV(${register}, R6, ${register})`),
    weighted(1, text`BR(. + 8) LONG(${fc.integer()})`),
  );

/** Sources of programs that loop, call, trap, take interrupts, rewrite themselves and sometimes fault. */
export function randomSources(devices: string[] = []) {
  const options = fc.subarray(['clock', 'kalways', 'nomul']).map((chosen) => ['tty', ...chosen].join(' '));
  const statements = fc.array(statement(devices), { minLength: LENGTH, maxLength: LENGTH });
  return fc.tuple(options, statements).map(
    ([chosen, lines]) => `.options ${chosen}
      BR(start) XRTN() BR(tick) BR(key) BR(tick)
      key: RDCHAR()
      tick: ADDC(R8, 1, R8) SUBC(XP, 4, XP) XRTN()
      start: CMOVE(stack, SP) CMOVE(1, R6)
      ${lines.map((line, index) => `line${index}: ${line}`).join('\n')}
      patched: ADDC(R1, 1, R1) BR(line0)
      tidy: PUSH(LP) PUSH(R1) LD(SP, -12, R1) ADD(R0, R1, R0) POP(R1) POP(LP) RTN()
      untidy: ADDC(R2, 3, R2) RTN()
      top: LONG(PC_SUPERVISOR)
      data: STORAGE(17)
      stack:`,
  );
}
