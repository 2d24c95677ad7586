// Workloads like the first three, which were written after the translator had been tuned.
import type { BenchContext } from './measure';
import { reportSpeeds, workloadsIn } from './workload-speeds';

export const run = (context: BenchContext) =>
  reportSpeeds(context, 'written after tuning', workloadsIn(context, 'test/bench/workloads/unseen'));
