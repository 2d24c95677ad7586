import { expect, test } from 'vitest';
import { EXAMPLES } from '../../../src-main/lab/walkthroughs/examples';
import { startLab } from '../../support/lab';

async function open(id) {
  const lab = startLab();
  await lab.walkthroughs.openExample({ id });
  await lab.debug.setSpeed({ speed: null });
  return { ...lab, session: lab.lab.context.session };
}

test.each(EXAMPLES.map(({ id }) => id).filter((id) => id !== 'kernel'))(
  '%s assembles and halts with no warning',
  async (id) => {
    const { project, debug, session } = await open(id);
    expect(project.assembly.diagnostics).toEqual([]);
    if (id === 'interrupts') await debug.type({ text: 'hi.' });
    await debug.run({ kind: 'end' });
    const { status, findings } = session.frame();
    expect(status).toBe('halted');
    expect(findings).toEqual([]);
  },
);

test("drawing sets the odd numbers of Pascal's triangle", async () => {
  const { debug, session } = await open('drawing');
  await debug.run({ kind: 'end' });
  const [view] = session.frame().memory;
  let row = [1];
  for (let y = 32; y < 96; y++) {
    const drawn = [...Array(256).keys()].filter((x) => (view[32 * y + (x >> 3)] >> (x & 7)) & 1);
    const xOf = (place) => 128 + 2 * place - (row.length - 1);
    expect(drawn).toEqual(row.flatMap((odd, place) => (odd ? [xOf(place) - 1, xOf(place)] : [])));
    row = [...row, 0].map((odd, place) => odd ^ (row[place - 1] ?? 0));
  }
});

test('interrupts echoes keys, prints clicks and counts clock ticks', async () => {
  const { debug } = await open('interrupts');
  await debug.type({ text: 'ab' });
  await debug.seek({ step: 5000 });
  await debug.click({ x: 120, y: 7 });
  await debug.seek({ step: 35_000 });
  await debug.type({ text: '.' });
  await debug.run({ kind: 'end' });
  expect(await debug.consoleText()).toMatch(/\nab\(120,7\)\.\n3 clock ticks\.\n$/);
});

test('the kernel answers a typed line with no warning, and ends the process that strays', async () => {
  const { project, debug, session } = await open('kernel');
  await debug.type({ text: 'Hello, 2 you\n' });
  await debug.seek({ step: 400_000 });
  expect(await debug.consoleText()).toBe('> HELLO, 2 YOU\n> ');
  expect([project.assembly.diagnostics, session.frame().findings]).toEqual([[], []]);
  const { symbols } = project.assembly.program;
  expect(session.machine.memory[(symbols.get('stray') + symbols.get('ENDED')) / 4]).toBe(1);
});

test('cache misses about four times as often by columns as by rows', async () => {
  const { debug, timing, edit, file, session } = await open('cache');
  await timing.setCache({ wordsPerLine: 4, lines: 16, ways: 2, replacement: 'lru', writeBack: true });
  async function misses() {
    await debug.run({ kind: 'end' });
    expect(session.frame().findings).toEqual([]);
    return (await timing.cache({ firstSet: 0, setCount: 0 })).counts.readMisses;
  }
  const byRows = await misses();
  await edit('cache.asm', file('cache.asm').text.replace('BY_ROWS = 1', 'BY_ROWS = 0'));
  expect((await misses()) / byRows).toBeCloseTo(4, 0);
});
