// Workloads of other kinds, the hard cases among them.
import type { BenchContext } from './measure';
import { reportSpeeds, workloadsIn } from './workload-speeds';

export const run = (context: BenchContext) =>
  reportSpeeds(context, 'of other kinds', workloadsIn(context, 'test/bench/workloads/more'));
