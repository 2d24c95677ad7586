import { expect, test } from 'vitest';
import { Machine } from '../../../src-main/beta/machine/machine';
import { OUTPUT_LIMIT } from '../../../src-main/beta/machine/terminal';
import { programOf } from '../../support/programs';

const start = (text) => new Machine(programOf(`.options tty\n${text}`), { seed: 1 });

test('RDCHAR waits for a key, and is not counted until it has one', () => {
  const machine = start('RDCHAR() HALT()');
  expect([machine.run(10), machine.steps]).toEqual(['input', 0]);
  machine.typeKeys('é');
  expect([machine.run(10), machine.registers[0]]).toEqual(['halt', 0xe9]);
});

test('the keyboard interrupts before the mouse, and CLICK gives each click once', () => {
  const machine = start(`BR(reset) BR(.) BR(.) BR(key) BR(mouse)
    reset: CMOVE(user, R1) JMP(R1)
    user: BR(user)
    key: RDCHAR() MOVE(R0, R2) SUBC(XP, 4, XP) XRTN()
    mouse: MOVE(R2, R3) CLICK() MOVE(R0, R4) CLICK() HALT()`);
  machine.click(3, 5);
  machine.typeKeys('a');
  expect(machine.run(100)).toBe('halt');
  expect([machine.registers[3], machine.registers[4], machine.registers[0]]).toEqual([97, 0x30005, -1]);
});

test('printing past the limit is a fault', () => {
  const machine = start("CMOVE('x', R0)\nloop: WRCHAR() BR(loop)");
  expect([machine.run(Infinity), machine.terminal.outputLength]).toEqual(['fault', OUTPUT_LIMIT]);
});
