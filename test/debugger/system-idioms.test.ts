import { expect, test } from 'vitest';
import { runToStop } from '../../src-main/debugger/batch-run';
import { assembleText } from '../beta/assembler/support';

const HANDLER = 'BR(start) BR(handler)\nhandler: ADDC(R9, 1, R9) JMP(XP)\n';
const calling = (body) => `start: CMOVE(stack, SP) CALL(f) HALT()\nf: ${body}\nstack: STORAGE(8)`;
const FRAME = 'PUSH(LP) PUSH(BP) MOVE(SP, BP) CMOVE(1, R2) POP(BP) POP(LP) RTN()';
const DRIVER = { 'driver.asm': `.tcheckoff "" "" 36038\n${calling('CMOVE(1, R2) BR(own, R3) RTN()')}` };

// prettier-ignore
test.each([
  ['a message after a call', 'CALL(skip)\n.text "abc"\nHALT()\nskip: ADDC(LP, 4, LP) RTN()', []],
  ['a skipped instruction', 'CALL(skip) HALT() HALT()\nskip: ADDC(LP, 4, LP) RTN()', ['wrong-return']],
  ["a kernel's helper", `.options clock\n${calling('CMOVE(1, R2) RTN()')}`, []],
  ["a kernel's procedure with a frame", `.options clock\n${calling(FRAME)}`, ['register-clobbered']],
  ["a driver's helper", '.include driver.asm\nown: JMP(R3)', [], DRIVER],
  ["a student's procedure under a driver", '.include driver.asm\nown: PUSH(LP) CALL(g) POP(LP) JMP(R3)\ng: CMOVE(1, R5) RTN()', ['register-clobbered'], DRIVER],
  ['instructions for a handler', `.options nomul\n${HANDLER}start: betaopc(0x10, 1, 2, 3) MUL(R1, R1, R1) LONG(20) HALT()`, []],
  ['data after the last instruction', `${HANDLER}start: MOVE(R1, R2) LONG(20) LONG(0)`, ['data-executed']],
  ['a console that is off', `${HANDLER}start: WRCHAR() HALT()`, ['illegal-instruction']],
])('the checks on %s', async (_, text, codes, files = {}) => {
  const { result } = await runToStop(assembleText(text, files).program!, { checks: true, maxSteps: 1000 });
  expect([result.stop, result.diagnostics.map(({ code }) => code)]).toEqual(['halt', codes]);
});
