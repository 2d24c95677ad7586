import { describe, expect, test } from 'vitest';
import { datapathOf } from '../../src-main/beta/machine/datapath';
import { compileExpression } from '../../src-main/debugger/expression';
import { Part } from '../../src-main/debugger/segments';
import { programOfFile } from '../support/programs';
import { debug } from './support';

/** Both processes run the same code at the same virtual addresses, and each tick finds them within calls. */
const PROCESS = (name, depth) => `.segment ${name}
        CMOVE(stack, SP)
again:  CMOVE(${depth}, R1) PUSH(R1) CALL(down, 1) BR(again)
down:   PUSH(LP) PUSH(BP) MOVE(SP, BP)
        LD(BP, -12, R1) BEQ(R1, bottom) SUBC(R1, 1, R1) PUSH(R1) CALL(down, 1) BR(up)
bottom: LD(count, R0) ADDC(R0, 1, R0) // bottom of ${name}
        ST(R0, count) // store of ${name}
up:     LD(BP, -12, R1) POP(BP) POP(LP) RTN()
count:  LONG(0)
stack:  STORAGE(40)`;
const SWAPS = ['R0', 'R1', 'BP', 'LP', 'SP', 'XP'].map(
  (register, index) =>
    `LD(other + ${4 * index}, R9) ST(${register}, other + ${4 * index}) MOVE(R9, ${register})`,
);
const SOURCE = `.include "beta.uasm"
.options clock segmentation
        BR(switch) HALT() HALT() BR(tick)
tick:   SUBC(XP, 4, XP)
switch: ${SWAPS.join(' ')}
        LD(-4, R9) CMPEQC(R9, A_base, R9) BT(R9, toB)
        CMOVE(A_base, R9) ST(R9, -4) BR(resume)
toB:    CMOVE(B_base, R9) ST(R9, -4)
resume: CMOVE(A_bounds, R9) ST(R9, -8) JMP(XP)
other:  STORAGE(6)
${PROCESS('A', 3)}
${PROCESS('B', 5)}`;
const program = programOfFile(SOURCE);
const [A, B] = program.segments;
const lineWith = (marker) => SOURCE.split('\n').findIndex((line) => line.includes(marker)) + 1;

describe.each(['never', 'at-once'])('under a kernel with segments, and translation %s', (translation) => {
  test('a breakpoint stops its own process only, and the frame shows that process', async () => {
    const session = debug(program, { translation });
    await session.seek(65_000);
    session.setBreakpoints([{ file: 'main.asm', line: lineWith('bottom of B') }]);
    await session.run({ kind: 'end' });

    const { pc, pcAddress, segment, instruction, stack, findings, depths } = session.frame();
    expect(segment).toEqual({ base: B.baseAddress, bounds: A.byteLength, name: 'B' });
    expect([pcAddress, pc + B.baseAddress]).toEqual(Array(2).fill(program.labels.get('B.bottom')));
    expect([instruction, datapathOf(session.machine).disassembly]).toEqual(Array(2).fill('LD(count, R0)'));
    expect(datapathOf(session.machine).memoryData).toBe(compileExpression('[B.count]', session.machine)());
    expect(stack.baseAddress).toBe(program.labels.get('B.stack'));
    expect(stack.frames.map(({ procedure, argumentValues }) => `${procedure}(${argumentValues})`)).toEqual(
      [5, 4, 3, 2, 1, 0].map((depth) => `B.down(${depth})`),
    );
    expect(compileExpression('[BP - 24]', session.machine)()).toBe(1);
    expect(findings).toEqual([]);
    const partAt = (step) => depths.parts[Math.floor(step / depths.stepsPerSample)];
    expect([0, 5000, 15_000, 25_000].map(partAt)).toEqual([Part.Supervisor, 0, 1, 0]);
    expect(depths.turns.filter(Boolean)).toEqual([1, 2, 1, 2, 1, 2, 1, 2]);
  });

  test('the writer of a word is found in another process, whose calls come back', async () => {
    const session = debug(program, { translation });
    await session.seek(55_000);
    await session.goToWriter({ kind: 'word', byteAddress: program.labels.get('A.count') });
    const { place, segment, stack, step } = session.frame();
    expect([place.line, segment.name, stack.frames.length]).toEqual([lineWith('store of A'), 'A', 4]);
    expect(Math.floor(step / 100)).toBe(499);
  });
});

test.each([
  [
    'CMOVE(stack, SP)\nagain: PUSH(R1) BR(again)\nstack: STORAGE(4)',
    /stack has run off/,
    /memory ends where the program does/,
  ],
  ['LD(end, R1) HALT()\nend:', /LD reads from 0x00000008, outside memory, which ends at 0x7/, /STORAGE/],
  ['CMOVE(1, R1)', /next instruction would be at 0x00000004/, /HALT\(\) is missing/],
])('a fault past the end of the image is explained: %s', async (text, message, remedy) => {
  const session = debug(programOfFile(`.include "beta.uasm"\n${text}`));
  await session.seek(1000);
  expect(session.frame().stop).toMatchObject({
    kind: 'fault',
    message: expect.stringMatching(message),
    remedy: expect.stringMatching(remedy),
  });
});
