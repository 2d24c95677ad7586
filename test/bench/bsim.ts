import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BenchContext } from './measure';

/**
 * Runs programs in BSim, once for each seed, when BSIM_JAR and BSIM_ORACLE are set (see docs/performance.md).
 * Gives the driver's JSON lines, or undefined without them.
 */
export function timeInBsim({ root, scratch }: BenchContext, files: string[], seeds = '1') {
  const { BSIM_JAR, BSIM_ORACLE } = process.env;
  if (!BSIM_JAR || !BSIM_ORACLE) return undefined;
  const copies = [join(root, 'assets/beta.uasm'), ...files].map((file) => {
    const copy = join(scratch, basename(file));
    if (copy !== file) copyFileSync(file, copy);
    return copy;
  });
  const output = execFileSync(BSIM_ORACLE, ['--time', '--seeds', seeds, ...copies.slice(1)], {
    encoding: 'utf8',
  });
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
