// Tests that compare a linked list's values, where it is the links that a solution gets wrong.
import { expect, test } from 'vitest';
import { assignmentOf, changed, HEAD, outcomeOf } from './support';

const REVERSE = `reverse: PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R1) PUSH(R2)
  LD(BP, -12, R1) CMOVE(0, R0)
next: BEQ(R1, done)
  LD(R1, 4, R2)
  ST(R0, 4, R1)
  MOVE(R1, R0) MOVE(R2, R1) BR(next)
done: POP(R2) POP(R1) POP(BP) POP(LP) RTN()
`;

const assignment = assignmentOf({
  'private/work.asm': REVERSE,
  'assignment.yaml': `${HEAD}records: { node: [value, next] }
tests:
  - name: Three nodes
    steps: |
      let first = 0
      for each value in 3, 2, 1
        array cell = value, first
        let first = cell
      end
      let r = call reverse(first)
      check field(walk(r, node.next), node.value) is 3, 2, 1
`,
});

test.each([
  [
    changed(REVERSE, 'ST(R0, 4, R1)', ''),
    /has 1 node, and should have 3: the next field .* with 2 in node\.value/,
  ],
  [
    changed(REVERSE, 'CMOVE(0, R0)', 'MOVE(R1, R0) BR(done)'),
    /is in the wrong order: r should lead to a node with 3/,
  ],
  ['reverse: RTN()', /R0/],
])('a wrong link is not told as a wrong value (%#)', (text, told) => {
  expect(outcomeOf(assignment, { 'work.asm': text }).verdict.findings[0].message).toMatch(told);
});

test('the input says where each node lies', () => {
  const [last, middle] = outcomeOf(assignment, { 'work.asm': 'reverse: RTN()' }).verdict.findings[0].input!;
  const [, address] = /^cell at (0x\w+) = 3, 0$/.exec(last)!;
  expect(middle).toContain(` = 2, ${address}`);
});

test('a file that is not handed in is not told as a misspelt include', () => {
  expect(outcomeOf(assignment, {}).verdict.findings[0].remedy).toContain('is made of work.asm');
});

test('each array keeps a label in the debugger when its name is used again', () => {
  const { replays } = outcomeOf(assignment, { 'work.asm': 'reverse: RTN()' });
  expect([...replays[0].program.labels.keys()]).toEqual(
    expect.arrayContaining(['cell (1)', 'cell (2)', 'cell']),
  );
});
