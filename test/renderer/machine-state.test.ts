import { expect, test } from 'vitest';
import { SP } from '../../src-main/beta/architecture';
import { meaningOf } from '../../src-renderer/pane-kit/machine-state';

const program = {
  labels: [
    { name: 'table', byteAddress: 400 },
    { name: 'stack', byteAddress: 1000 },
    { name: 'after', byteAddress: 5000 },
  ],
  imageBytes: 6000,
};
const meaning = (value, sp) => meaningOf(value, 'hex', program, { registers: { [SP]: sp } });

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
