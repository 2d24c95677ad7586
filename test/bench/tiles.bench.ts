import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ALGORITHM_NAMES } from '../../src-main/tiles/algorithms/catalogue';
import { generateDungeon } from '../../src-main/tiles/dungeon/generate';
import { generateMaze } from '../../src-main/tiles/generate';
import { solve } from '../../src-main/tiles/solver';
import { median, timings, type BenchContext } from './measure';
import { PEERS } from './tiles/peers';
import { benchWindow } from './tiles/window';

export async function run(context: BenchContext) {
  await besidePeers(context);
  await library(context);
  await commandLine(context);
  await benchWindow(context);
}

/** Each generator gets a fresh process, which gives its first maze cold and its peak memory alone. */
async function besidePeers({ root, betalab, report }: BenchContext) {
  for (const [side, repeats] of [
    [101, 4000],
    [2001, 9],
    [10_001, 1],
  ]) {
    const rooms = (side >> 1) ** 2;
    const peers = Object.entries(PEERS).map(([name, source]) => {
      const script = `const generate = ${source};
        const times = Array.from({ length: ${repeats} }, () => {
          const start = performance.now();
          generate(${side});
          return performance.now() - start;
        });
        console.log(JSON.stringify({ times, kibibytes: process.resourceUsage().maxRSS }));`;
      const { times, kibibytes } = JSON.parse(
        execFileSync(process.execPath, ['-e', script], { cwd: root }).toString(),
      );
      const note = `first maze ${times[0].toFixed(1)} ms, peak ${kibibytes >> 10} MiB`;
      report({
        name: `${side}×${side}, ${name}`,
        value: rooms / median(times) / 1000,
        unit: 'million rooms/s',
        note,
      });
      return { warm: median(times), cold: times[0] };
    });

    const recipe = { width: side, height: side };
    const warm = median(await timings(repeats, (seed) => generateMaze({ ...recipe, seed })));
    const cold = median(
      [1, 2, 3].map(() => {
        const output = execFileSync(process.execPath, [betalab, 'maze', `${side}`, `${side}`, '--json']);
        return 1000 * JSON.parse(output.toString()).seconds;
      }),
    );
    const bytes = generateMaze({ ...recipe, seed: 0 }).rooms.byteLength / rooms;
    const note = `first maze ${cold.toFixed(1)} ms, ${bytes.toFixed(3)} bytes a room`;
    report({
      name: `${side}×${side}, our backtracker`,
      value: rooms / warm / 1000,
      unit: 'million rooms/s',
      note,
    });
    report({
      name: `${side}×${side}, ours over the faster peer`,
      value: Math.min(...peers.map((peer) => peer.warm)) / warm,
      unit: '×',
      note: `${(Math.min(...peers.map((peer) => peer.cold)) / cold).toFixed(1)}× on the first maze of a process`,
    });
  }
}

async function library({ report }: BenchContext) {
  const time = async (work) => median(await timings(3, work));
  for (const algorithm of ALGORITHM_NAMES) {
    const timeOf = (width, height) => time((seed) => generateMaze({ width, height, seed, algorithm }));
    const thin = Math.max(await timeOf(3, 20_001), await timeOf(20_001, 3), await timeOf(5, 20_001));
    const note = `the slowest of 3×20001, 20001×3 and 5×20001: ${thin.toFixed(1)} ms`;
    report({ name: `2001×2001, ${algorithm}`, value: await timeOf(2001, 2001), unit: 'ms', note });
  }
  const maze = generateMaze({ width: 2001, height: 2001, seed: 1 });
  report({ name: '2001×2001, solving', value: await time(() => solve(maze)), unit: 'ms' });
  const dungeon = await time((seed) => generateDungeon({ width: 1001, height: 1001, seed }));
  report({ name: '1001×1001, a dungeon', value: dungeon, unit: 'ms' });

  function memoryAfter(count) {
    for (let seed = 0; seed < count; seed++) {
      solve(
        generateMaze({
          width: 101,
          height: 101,
          seed,
          algorithm: ALGORITHM_NAMES[seed % ALGORITHM_NAMES.length],
        }),
      );
    }
    // Buffers are freed one collection after they are found dead.
    globalThis.gc!();
    globalThis.gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  }
  const before = memoryAfter(1000);
  report({
    name: 'Memory gained over 10,000 more mazes',
    value: (memoryAfter(10_000) - before) / 1024,
    unit: 'KiB',
  });
}

async function commandLine({ betalab, scratch, report }: BenchContext) {
  const lines = [
    'maze 21 21',
    'dungeon 80 24',
    ...['png', 'bmp', 'svg', 'txt'].map((ending) => `maze 2001 2001 --solve -o maze.${ending}`),
    'verify-maze maze.txt',
    ...['blocks', 'pipes', 'compact'].map((style) => `maze 2001 2001 --solve --style ${style}`),
    'maze 3 20001 -o thin.png',
    'maze 20001 3 -o thin.png',
    'maze 20001 20001',
  ];
  for (const line of lines) {
    const args = [betalab, ...line.split(' ')];
    const times = await timings(3, () =>
      execFileSync(process.execPath, args, { cwd: scratch, stdio: 'ignore' }),
    );
    report({ name: `betalab ${line}`, value: median(times), unit: 'ms', note: 'the whole process' });
    rmSync(join(scratch, 'maze.bmp'), { force: true });
  }
}
