import { expect, test } from 'vitest';
import { SP, XP } from '../../src-main/beta/architecture';
import { meaningOf } from '../../src-renderer/pane-kit/machine-state';

const program = {
  labels: [
    { name: 'table', byteAddress: 400 },
    { name: 'stack', byteAddress: 1000 },
    { name: 'after', byteAddress: 5000 },
  ],
  imageBytes: 6000,
  options: {},
};
const SUPERVISOR = 2 ** 31;
const register = (number) => ({ kind: 'register', register: number });
const meaning = (value, sp) =>
  meaningOf(register(1), value, 'hex', program, { pc: SUPERVISOR, registers: { [SP]: sp } });

test('a value is named as an address of the stack only as far as the stack is in use', () => {
  expect([404, 1100, 1200, 1204, 5004].map((value) => meaning(value, 1200))).toEqual([
    'table+4',
    'stack+100',
    'stack+200',
    '1204',
    'after+4',
  ]);
  expect(meaning(1204, 0)).toBe('stack+204');
});

test('in a segment, registers and words hold virtual addresses, and the kernel physical ones', () => {
  const segments = [{ name: 'P0', baseAddress: 5000, byteLength: 1000 }];
  const kernel = { ...program, options: { segmentation: true }, segments };
  const at = (pc, holder, value) =>
    meaningOf(holder, value, 'hex', kernel, {
      pc,
      registers: { [SP]: 0 },
      segment: { base: 5000, bounds: 1000 },
    });
  expect(at(8, register(1), 400)).toBe('after+400');
  expect(at(8, register(1), 1000)).toBe('1000');
  expect(at(SUPERVISOR, register(1), 400)).toBe('table');
  expect(at(SUPERVISOR, register(XP), 400)).toBe('after+400');
  expect(at(SUPERVISOR, { kind: 'word', byteAddress: 5004 }, 400)).toBe('after+400');
  expect(at(8, { kind: 'word', byteAddress: 404 }, 400)).toBe('table');
});
