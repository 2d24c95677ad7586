import { spawnSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { mazeProgramFiles } from '../support/maze';
import { launchApp } from '../ui/support/app';
import { startServer, stop } from '../ui/support/processes';
import { median, timings } from './measure';
import type { BenchContext } from './measure';

const LAUNCHES = 5;
const IDLE_SECONDS = 5;

export async function run(context: BenchContext) {
  await commandLine(context);
  await desktop(context);
}

async function commandLine({ betalab, scratch, report }: BenchContext) {
  const program = join(scratch, 'halt.asm');
  writeFileSync(program, '.include beta.uasm\nHALT()\n');
  for (const [name, text] of Object.entries(mazeProgramFiles())) writeFileSync(join(scratch, name), text);
  const commands = {
    'node -e 0': ['-e', '0'],
    'betalab --version': [betalab, '--version'],
    'betalab run, one instruction': [betalab, 'run', program],
    'betalab run, the maze project': [betalab, 'run', join(scratch, 'main.asm')],
  };
  for (const [name, args] of Object.entries(commands)) {
    report({ name, value: median(await timings(15, () => spawnSync(process.execPath, args))), unit: 'ms' });
  }

  const probe = join(scratch, 'probe.js');
  writeFileSync(
    probe,
    "process.on('exit', () => require('fs').writeSync(3, JSON.stringify(Object.keys(require.cache))))",
  );
  const { output } = spawnSync(process.execPath, ['-r', probe, betalab, 'run', program], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const loaded = (JSON.parse(String(output[3])) as string[]).filter((file) => file !== probe);
  const bytes = loaded.reduce((sum, file) => sum + statSync(file).size, 0);
  report({
    name: 'code that betalab run loads',
    value: bytes / 1000,
    unit: 'kB',
    note: `${loaded.length} files`,
  });

  const servers = [];
  const serving = await timings(LAUNCHES, async () =>
    servers.push(await startServer(betalab, [], { cwd: scratch, data: join(scratch, 'data') })),
  );
  for (const { child } of servers) await stop(child);
  report({ name: 'betalab serve, until its address', value: median(serving), unit: 'ms' });
}

async function desktop({ report }: BenchContext) {
  const launches = [];
  for (let round = 1; round <= LAUNCHES; round++) {
    const { page, electron, launchedAt, close } = await launchApp({ host: 'electron' });
    try {
      const usable = await page.waitForFunction(
        () => document.querySelector('.cm-line') && document.querySelector('canvas') && Date.now(),
      );
      launches.push((await usable.jsonValue()) - launchedAt);
      if (round < LAUNCHES) continue;
      report({
        name: 'desktop, from launch until the source and the maze show',
        value: median(launches),
        unit: 'ms',
      });

      // Each reading covers the time since the one before.
      const metrics = () => electron!.evaluate(({ app }) => app.getAppMetrics());
      await sleep(3000);
      await metrics();
      await sleep(IDLE_SECONDS * 1000);
      const busy = (await metrics()).reduce((sum, { cpu }) => sum + cpu.percentCPUUsage, 0);
      report({
        name: 'desktop, idle, all processes',
        value: busy * availableParallelism(),
        unit: '% of a core',
      });
    } finally {
      await close();
    }
  }
}
