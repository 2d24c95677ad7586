// The timing models that `run` can count with, and their reports as text.
import { grouped } from '../../../base/grouped';
import type { Machine } from '../../../beta/machine/machine';
import type { TimingModel } from '../../../beta/machine/timing-model';
import { Cache } from '../../../beta/timing/cache';
import type { CacheCounts, CacheSettings } from '../../../beta/timing/cache';
import { Pipeline } from '../../../beta/timing/pipeline';
import type { PipelineCounts, PipelineMode } from '../../../beta/timing/pipeline';
import { Profile } from '../../../beta/timing/profile';
import type { ProfileCost, ProfileSettings } from '../../../beta/timing/profile';
import { Refusal } from '../../../base/refusal';
import { profileReport } from '../../../debugger/profile-report';
import type { ProfileReport } from '../../../debugger/profile-report';

export interface TimingOptions {
  cache?: CacheSettings;
  pipeline?: PipelineMode;
  profile?: boolean;
  profileBy?: ProfileCost;
}

interface TimingReports {
  cache?: CacheCounts;
  pipeline?: PipelineCounts;
  profile?: ProfileReport;
}

export interface Timing {
  models: TimingModel[];
  /** The fields for the JSON, and the same as lines of text. */
  report(machine: Machine): { fields: TimingReports; lines: string[] };
}

/** The text lists this many procedures, and as many lines. The JSON has them all. */
const MOST_ROWS = 10;

export function timingFor(options: TimingOptions): Timing {
  const cache = options.cache && new Cache(options.cache);
  const pipeline = options.pipeline && new Pipeline(options.pipeline);
  const profile = options.profile || options.profileBy ? new Profile(profileSettings(options)) : undefined;
  return {
    models: [cache, pipeline, profile].filter((model) => model !== undefined),
    report(machine) {
      const fields = {
        cache: cache?.report(machine, true).counts,
        pipeline: pipeline?.report(),
        profile: profile && profileReport(machine.program, profile),
      };
      const lines = [
        ...(fields.cache ? [describeCache(fields.cache)] : []),
        ...(fields.pipeline ? [describePipeline(fields.pipeline, machine.steps)] : []),
        ...(fields.profile ? describeProfile(fields.profile) : []),
      ];
      return { fields, lines };
    },
  };
}

function profileSettings({
  profileBy: cost = 'instructions',
  pipeline = 'bypass',
  cache,
}: TimingOptions): ProfileSettings {
  if (cost === 'instructions') return { cost };
  if (cost === 'stalls') return { cost, mode: pipeline };
  if (!cache)
    throw new Refusal('A profile of misses needs a cache. Add --cache, such as --cache 4,16,2,lru,back.');
  return { cost, cache };
}

function describeCache(counts: CacheCounts): string {
  const { fetchHits, fetchMisses, readHits, readMisses, writeHits, writeMisses, cycles } = counts;
  const fetches = fetchHits === undefined ? '' : `${fetchHits} fetch hits, ${fetchMisses} fetch misses, `;
  return `Cache: ${fetches}${readHits} read hits, ${readMisses} read misses, ${writeHits} write hits, ${writeMisses} write misses, ${cycles} cycles.`;
}

function describePipeline({ cycles, stalls, annulled }: PipelineCounts, instructions: number): string {
  const cpi = instructions > 0 ? `; CPI ${(cycles / instructions).toFixed(2)}` : '';
  return `Pipeline: ${grouped(cycles)} cycles, ${grouped(stalls)} stalls, ${grouped(annulled)} annulled${cpi}.`;
}

function describeProfile({ cost, total, procedures, lines }: ProfileReport): string[] {
  const width = Math.max(5, grouped(total).length) + 2;
  const share = (part: number): string =>
    `${grouped(part).padStart(width)} ${Math.round((100 * part) / (total || 1))
      .toString()
      .padStart(3)}%`;
  return [
    `Profile of ${grouped(total)} ${cost}:`,
    `${'Own'.padStart(width)}     ${'Total'.padStart(width)}     ${'Calls'.padStart(width)}  Procedure`,
    ...procedures
      .slice(0, MOST_ROWS)
      .map(
        (row) =>
          `${share(row.own)}${share(row.total)}${(row.calls ? grouped(row.calls) : '').padStart(width)}  ${row.name}`,
      ),
    '',
    `${'Cost'.padStart(width)}       Line`,
    ...lines.slice(0, MOST_ROWS).map((row) => `${share(row.cost)}  ${row.file}:${row.line}`),
  ];
}
