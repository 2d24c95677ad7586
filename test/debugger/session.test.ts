import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Cache } from '../../src-main/beta/timing/cache';
import { compileExpression } from '../../src-main/debugger/expression';
import { cellPathOf } from '../../src-main/maze/cell-path';
import { mazeBytes, openDoors } from '../../src-main/maze/decode';
import { lineOf, mazeProgram, programOf } from '../support/programs';
import { debug } from './support';

const SUM = `CMOVE(stack, SP) CMOVE(3, R1) | first
  PUSH(R1) CALL(sum, 1) | outer call
  HALT() | end
  | sum(n)
  sum: PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R1) | entry
  LD(BP, -12, R0) | load
  ST(R0, shared) | store
  BF(R0, done)
  MOVE(R0, R1) SUBC(R0, 1, R0) PUSH(R0)
  CALL(sum, 1) | inner call
  ADD(R0, R1, R0) | add
  done: POP(R1) POP(BP) POP(LP) RTN()
  shared: LONG(0)
  stack: STORAGE(64)`;
const DOOR = { kind: 'event', name: 'door' };
const CACHE = { wordsPerLine: 2, lines: 4, ways: 2, replacement: 'lru', writeBack: false };
const ENDLESS = 'loop: ADDC(R1, 1, R1) BR(loop)';

const at = (marker, more = {}) => ({ file: 'main.asm', line: lineOf(SUM, marker), ...more });
const where = (session) => [session.frame().place.line, session.recording.calls.depth];
const doorCount = (session) => openDoors(mazeBytes(session.frame().memory[0])).length;

describe('stepping', () => {
  test('by instruction and by line, forward and back', async () => {
    const session = debug(SUM);
    await session.run({ kind: 'instruction' });
    expect(session.frame()).toMatchObject({ step: 1, place: at('first'), instruction: 'CMOVE(3, R1)' });
    await session.run({ kind: 'line' });
    await session.run({ kind: 'line' });
    expect(where(session)).toEqual([at('entry').line, 1]);
    await session.runBack({ kind: 'line' });
    expect(session.frame()).toMatchObject({ step: 2, lastStep: 5, place: at('outer call') });
    await session.runBack({ kind: 'instruction' });
    expect(session.frame().step).toBe(1);
  });

  test('over and out stay with their own call of a recursion', async () => {
    const session = debug(SUM);
    await session.run({ kind: 'cursor', ...at('inner call') });
    await session.run({ kind: 'over' });
    expect([...where(session), session.frame().registers[0]]).toEqual([at('add').line, 1, 3]);
    await session.run({ kind: 'out' });
    expect([...where(session), session.frame().registers[0]]).toEqual([at('outer call').line, 0, 6]);
  });

  test('door by door, forward and back', async () => {
    const session = debug(mazeProgram());
    const counts = [];
    for (const move of ['next', 'next', 'next', 'previous', 'previous', 'previous']) {
      await (move === 'next' ? session.run(DOOR) : session.runBack(DOOR));
      counts.push(doorCount(session));
    }
    expect(counts).toEqual([1, 2, 3, 2, 1, 0]);
  });
});

describe('breakpoints and watchpoints', () => {
  test('a breakpoint on a comment takes the next line, and is met in both directions', async () => {
    const session = debug(SUM);
    expect(session.setBreakpoints([at('sum(n)')])).toEqual([{ line: at('entry').line }]);
    const depths = [];
    for (const forward of [true, true, true, false, true]) {
      await (forward ? session.run({ kind: 'end' }) : session.runBack({ kind: 'breakpoint' }));
      expect(session.frame().stop.kind).toBe('breakpoint');
      depths.push(session.recording.calls.depth);
    }
    expect(depths).toEqual([1, 2, 3, 2, 3]);
  });

  test('a condition picks the call, and a bad one is explained', async () => {
    const session = debug(SUM);
    const statuses = session.setBreakpoints([
      at('load', { condition: '[BP - 12] == 1 && shared > 0' }),
      at('add', { condition: 'R1 = 2' }),
    ]);
    expect(statuses[1]).toEqual({ line: null, problem: 'Write == to compare two values.' });
    await session.run({ kind: 'end' });
    expect(where(session)).toEqual([at('load').line, 3]);
  });

  test("stepping over a call stops at a breakpoint on the callee's first line", async () => {
    const session = debug(SUM);
    await session.run({ kind: 'cursor', ...at('outer call') });
    session.setBreakpoints([at('entry')]);
    await session.run({ kind: 'over' });
    expect([...where(session), session.frame().stop.kind]).toEqual([at('entry').line, 1, 'breakpoint']);
  });

  test("a breakpoint in a macro's body pauses in each use of it, and nowhere else", async () => {
    const text = `.macro TWICE(r) {
        ADDC(r, 1, r)
        | then
        ADDC(r, 2, r) ADDC(r, 3, r) | second
      }
      .macro IDLE(r) PUSH(r)
      CMOVE(0, R1)
      TWICE(R1)
      TWICE(R2) HALT()`;
    const on = (marker) => ({ file: 'main.asm', line: lineOf(text, marker) });
    const session = debug(text);
    expect(session.setBreakpoints([on('then'), on('IDLE')])).toEqual([
      { line: on('second').line },
      { line: null, problem: expect.stringContaining('No use of the macro IDLE') },
    ]);
    for (const register of ['R1', 'R2']) {
      await session.run({ kind: 'end' });
      expect(session.frame()).toMatchObject({
        instruction: `ADDC(${register}, 2, ${register})`,
        place: on(`TWICE(${register})`),
        stop: { message: expect.stringContaining('in the macro TWICE') },
      });
    }
    await session.run({ kind: 'end' });
    expect(session.frame().status).toBe('halted');
  });

  test('.breakpoint pauses', async () => {
    const session = debug('CMOVE(1, R1)\n.breakpoint\nCMOVE(2, R1) HALT()');
    await session.run({ kind: 'end' });
    expect(session.frame()).toMatchObject({ step: 1, stop: { kind: 'breakpoint' } });
  });

  test('a breakpoint that is set during a run is heeded', async () => {
    const session = debug(ENDLESS);
    const running = session.run({ kind: 'end' });
    await sleep(30);
    session.setBreakpoints([{ file: 'main.asm', line: 2 }]);
    await running;
    expect(session.frame().stop.kind).toBe('breakpoint');
  });

  test('watchpoints on a word, a register and a cell', async () => {
    const session = debug(SUM);
    session.setWatchpoints([{ kind: 'word', byteAddress: session.machine.program.labels.get('shared') }]);
    await session.run({ kind: 'end' });
    expect(session.frame().stop).toMatchObject({
      place: at('store'),
      message: expect.stringContaining('0x00000000 becomes 0x00000003'),
    });
    session.setWatchpoints([{ kind: 'register', register: 0 }]);
    await session.run({ kind: 'end' });
    expect(session.frame().stop.message).toBe('This instruction writes R0: 3 becomes 2.');

    const maze = debug(mazeProgram());
    maze.setWatchpoints([{ kind: 'element', name: 'cell', index: 100 }]);
    await maze.run({ kind: 'end' });
    expect(maze.frame().stop).toMatchObject({
      kind: 'watchpoint',
      message: expect.stringContaining('cell 100'),
    });
  });
});

describe('who wrote it', () => {
  test('a word that all calls share was last written by a deeper one', async () => {
    const session = debug(SUM);
    await session.run({ kind: 'cursor', ...at('add') });
    await session.run({ kind: 'cursor', ...at('add') });
    expect(
      await session.goToWriter({ kind: 'word', byteAddress: session.machine.program.labels.get('shared') }),
    ).toBe(true);
    expect(session.frame().stop).toMatchObject({
      place: at('store'),
      message: expect.stringMatching(/depth 4.*deeper call.*depth 2/),
    });
  });

  test('a pixel leads to the store that changed that bit, millions of steps back', async () => {
    const session = debug('CMOVE(4, R1) ST(R1, 64)\nloop: XORC(R1, 1, R1) ST(R1, 64) BR(loop)');
    await session.seek(3_000_000);
    await session.goToWriter({ kind: 'word', byteAddress: 64, bit: 2 });
    expect(session.frame()).toMatchObject({ step: 1, lastStep: 3_000_000 });
  });

  test('with no writer, or an edit, the machine stays where it is', async () => {
    const session = debug(SUM);
    await session.seek(20);
    session.input({ kind: 'register', register: 1, value: 9 });
    expect(await session.goToWriter({ kind: 'register', register: 1 })).toBe(false);
    expect(session.frame().stop.message).toMatch(/edited, at step 20/);
    expect(await session.goToWriter({ kind: 'register', register: 9 })).toBe(false);
    expect(session.frame()).toMatchObject({ step: 20, registers: expect.arrayContaining([9]) });
  });
});

describe('the session', () => {
  test('an endless run and a long search can be interrupted', async () => {
    const session = debug(ENDLESS);
    const running = session.run({ kind: 'end' });
    await expect.poll(() => session.frame().step).toBeGreaterThan(0);
    expect(session.frame().status).toBe('running');
    session.pause();
    await running;
    await session.seek(100_000_000);
    const searching = session.goToWriter({ kind: 'register', register: 9 });
    expect(session.frame().status).toBe('seeking');
    session.pause();
    expect(await searching).toBeUndefined();
    expect(session.frame()).toMatchObject({
      status: 'paused',
      step: 100_000_000,
      stop: { message: 'The search was paused before it had an answer.' },
    });
  });

  test.each([
    ['a step back', (session) => session.runBack({ kind: 'instruction' }), 399_999],
    ['a seek', (session) => session.seek(300_000), 300_000],
    ['who wrote this', (session) => session.goToWriter({ kind: 'register', register: 2 }), 0],
    ['a new timing model', (session) => session.setTimingModels([new Cache(CACHE)]), 400_000],
  ])('%s publishes no state that it only passes through', async (name, move, goal) => {
    const session = debug('CMOVE(5, R2)\nloop: ADDC(R1, 1, R1) ST(R1, 64) BR(loop)');
    // Translated code would get there in too few pieces.
    session.load(session.machine.program, { translation: 'never' });
    await session.seek(400_000);
    const origin = session.frame();
    // Each piece of a move then fills a slice.
    let time = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (time += 10));
    onTestFinished(() => clock.mockRestore());

    if (name !== 'a new timing model') {
      void move(session);
      await nextTurn();
      session.pause();
      expect(session.frame()).toMatchObject({ step: origin.step, registers: origin.registers });
    }
    void move(session);
    const read = session.read(() => session.machine.steps);
    let slices = 0;
    for (; session.frame().status === 'seeking'; slices++) {
      const { step, registers, place, memory } = session.frame();
      expect([step, registers, place, memory[0]]).toEqual([
        origin.step,
        origin.registers,
        origin.place,
        origin.memory[0],
      ]);
      await nextTurn();
    }
    expect(slices).toBeGreaterThan(3);
    expect([session.frame().step, await read]).toEqual([goal, goal]);
  });

  test('frames carry the pages that changed, the values asked for, and the latest reads and writes', async () => {
    const session = debug('LD(R31, 0x100, R1)\nloop: ADDC(R1, 4, R1) ST(R1, 0x2000, R1) BR(loop)');
    const pagesOf = ({ memory }) => memory.flatMap((page, index) => (page ? [index] : []));
    const first = await session.nextFrame(-1);
    expect(pagesOf(first)).toEqual([0]);
    session.followExpressions(['[0x2004] + R1', 'nothing']);
    await session.seek(6);
    const second = await session.nextFrame(first.revision);
    expect(pagesOf(second)).toEqual([2]);
    expect(second).toMatchObject({
      values: { '[0x2004] + R1': 12, nothing: { problem: expect.stringContaining('no register or symbol') } },
      accesses: { reads: [0x100], writes: [0x2004, 0x2008] },
    });
    await session.seek(3000);
    expect(session.frame().accesses.reads).toEqual([]);
    await session.seek(4);
    session.input({ kind: 'register', register: 1, value: 0x40 });
    await session.seek(6);
    expect(session.frame().accesses.writes).toEqual([0x2004, 0x2044]);
  });

  test('an edit to a comment keeps the findings, on their new lines', async () => {
    const text = 'LD(R31, 1, R1)\nDIV(R1, R31, R1)';
    const session = debug(text);
    await session.run({ kind: 'end' });
    const before = session.frame().findings;
    await session.seek(0);
    session.update(programOf(`| new line\n${text}`));
    expect(before.map(({ code }) => code)).toEqual(['unaligned-access', 'division-by-zero']);
    expect(session.frame().findings).toEqual(
      before.map((finding) => ({ ...finding, line: finding.line + 1 })),
    );
  });

  test('a run waits for keys, and goes on when they come', async () => {
    const session = debug('.options tty\nRDCHAR() WRCHAR() HALT()');
    const running = session.run({ kind: 'end' });
    expect(session.frame().status).toBe('waiting');
    session.input({ kind: 'keys', text: 'q' });
    await running;
    expect([session.frame().status, session.machine.terminal.output]).toEqual(['halted', 'q']);
  });

  test('an edit to a comment keeps the run, and one to the code starts afresh', async () => {
    const session = debug(SUM);
    await session.seek(5);
    session.update(programOf(`| new line\n${SUM}`));
    expect(session.frame()).toMatchObject({ step: 5, place: { line: at('entry').line + 1 } });
    session.update(programOf(SUM.replace('CMOVE(3', 'CMOVE(4')));
    expect(session.frame().step).toBe(0);
  });

  test('the stack is split into named frames, and the maze has a path', async () => {
    const session = debug(SUM);
    await session.run({ kind: 'depth', depth: 2 });
    const frame = {
      procedure: 'sum',
      argumentNames: ['argument 1'],
      savedNames: ['saved LP', 'saved BP', 'saved R1'],
    };
    expect(session.frame().stack).toMatchObject({
      baseAddress: session.machine.program.labels.get('stack'),
      frames: [frame, frame],
    });

    const maze = debug(mazeProgram());
    for (let door = 0; door < 3; door++) await maze.run(DOOR);
    const doors = openDoors(mazeBytes(maze.frame().memory[0])).flatMap(({ cells }) => cells);
    expect(cellPathOf(maze.frame().stack)).toHaveLength(3);
    expect(doors).toEqual(expect.arrayContaining(cellPathOf(maze.frame().stack)));
  });

  test('a cache that is switched on late counts from the start', async () => {
    const [early, late] = [debug(SUM), debug(SUM)];
    await early.setTimingModels([new Cache(CACHE)]);
    for (const session of [early, late]) await session.seek(50);
    await late.setTimingModels([new Cache(CACHE)]);
    const countsOf = ({ machine }) => machine.timingModels[0].report(machine, false).counts;
    expect(countsOf(late)).toEqual(countsOf(early));
    expect(countsOf(late).readMisses).toBeGreaterThan(0);
  });

  test.each(['process.exit(1)', '`${1}`', 'R1; R2', '1.5', '', 'nothing', '[]'])(
    'the expression %j is refused',
    (text) => {
      expect(() => compileExpression(text, debug(SUM).machine)).toThrow(
        expect.objectContaining({ name: 'Refusal' }),
      );
    },
  );
});
