import { join } from 'node:path';
import { JavaRandom } from '../../src-main/beta/machine/java-random';
import { Session } from '../../src-main/debugger/session';
import { mazeProgramFiles } from '../support/maze';
import { median, timings } from './measure';
import type { BenchContext } from './measure';
import { programAt, programOf } from './programs';

function megabytesInUse() {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

export async function run({ root, report }: BenchContext) {
  const workload = (name) => programAt(join(root, 'test/fixtures/workloads', name));
  const endless = programOf({
    'main.asm': '.include beta.uasm\nloop: ADDC(R1, 1, R1) ST(R1, 0x100) BR(loop)',
  });
  const runs = [
    ['the maze', programOf(mazeProgramFiles()), 1e8],
    ['100 M steps of fibonacci', workload('fibonacci.asm'), 1e8],
    ['100 M steps of random-walk', workload('random-walk.asm'), 1e8],
    ['10,000 M steps of a loop', endless, 1e10],
  ];
  for (const [name, program, length] of runs) {
    const before = megabytesInUse();
    const session = new Session();
    session.load(program, { seed: 1 });
    await session.seek(length);
    const { lastStep } = session.recording;
    report({ name: `${name}: history`, value: megabytesInUse() - before, unit: 'MB' });

    const time = async (action, repeats, work) => {
      const milliseconds = await timings(repeats, async (round) => [await work(round), session.frame()]);
      report({
        name: `${name}: ${action}`,
        value: Math.max(...milliseconds),
        unit: 'ms at worst',
        note: `median ${median(milliseconds).toFixed(1)}`,
      });
    };
    const random = new JavaRandom(1);
    await time('step back', 50, () => session.runBack({ kind: 'instruction' }));
    await time('seek', 200, () => session.seek(Math.floor(((random.nextInt() >>> 0) / 2 ** 32) * lastStep)));
    await session.seek(lastStep);
    await time('last writer of a busy register', 20, () =>
      session.goToWriter({ kind: 'register', register: 1 }),
    );
    if (lastStep <= 1e8)
      await time('last writer of a word never written', 3, () =>
        session.goToWriter({ kind: 'word', byteAddress: 0 }),
      );
    session.load(undefined);
  }
}
