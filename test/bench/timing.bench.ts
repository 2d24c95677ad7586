// Counting the pipeline and the profile: through the command, and in the window.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { labPage } from '../ui/lab-page';
import { HOSTS, launchApp } from '../ui/support/app';
import { timeInBsim } from './bsim';
import { frameTimes, median } from './measure';
import type { BenchContext } from './measure';

const WORKLOADS = ['fibonacci', 'random-walk', 'sieve'];
const OPTIONS = ['--pipeline=bypass', '--pipeline=stall', '--profile', '--profile-by=stalls'];

export async function run(context: BenchContext) {
  const { root, betalab, report } = context;
  for (const name of WORKLOADS) {
    const file = join(root, 'test/fixtures/workloads', `${name}.asm`);
    const inBsim = timeInBsim(context, [file], '1,1,1');
    for (const option of OPTIONS) {
      const args = [betalab, 'run', file, '--seed=1', option, '--json'];
      const { seconds, instructions } = JSON.parse(execFileSync(process.execPath, args).toString());
      const ratio = inBsim && median(inBsim.map((result) => result.seconds)) / seconds;
      const note = ratio ? `${ratio.toFixed(1)}x BSim` : '';
      report({
        name: `${name}: ${option}`,
        value: instructions / seconds / 1e6,
        unit: 'M instructions/s',
        note,
      });
    }
  }

  for (const host of HOSTS) {
    for (const pane of ['Pipeline', 'Profile']) {
      const app = await launchApp({ host });
      try {
        const lab = labPage(app.page);
        await lab.ready();
        await lab.show(pane);
        await app.page.waitForTimeout(1000);
        await lab.button('Run').click();
        const gaps = await frameTimes(app.page, 3000);
        const value = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0);
        report({ name: `${host}: the maze running, with the ${pane} pane`, value, unit: 'frames/s' });
      } finally {
        await app.close();
      }
    }
  }
}
