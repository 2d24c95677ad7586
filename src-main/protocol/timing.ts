import { z } from 'zod';
import type { CacheReport, CacheSettings } from '../beta/timing/cache';
import type { PipelineCounts, PipelineMode } from '../beta/timing/pipeline';
import type {
  Fetched,
  Hazard,
  PipelineColumn,
  PipelineStep,
  Slot,
  Stage,
} from '../beta/timing/pipeline-diagram';
import type { ProfileCost } from '../beta/timing/profile';
import type { FlameSpan } from '../debugger/flame-chart';
import type { PipelineDiagram } from '../debugger/pipeline-view';
import type { ProfileReport } from '../debugger/profile-report';
import { call } from './call';

export type {
  CacheReport,
  CacheSettings,
  Fetched,
  FlameSpan,
  Hazard,
  PipelineColumn,
  PipelineMode,
  PipelineStep,
  ProfileCost,
  ProfileReport,
  Slot,
  Stage,
};

export interface PipelineView extends PipelineDiagram {
  /** Of the run so far. */
  counts: Record<PipelineMode, PipelineCounts>;
}

export interface ProfileView extends ProfileReport {
  /** The profile counts up to this step; the flame chart covers the whole recording. */
  step: number;
  flame: FlameSpan[];
}

const cacheSettings = z.object({
  wordsPerLine: z.int(),
  lines: z.int(),
  ways: z.int(),
  replacement: z.enum(['lru', 'fifo', 'random', 'cycle']),
  writeBack: z.boolean(),
});

const mode = z.enum(['bypass', 'stall']);

const profileSettings = z.discriminatedUnion('cost', [
  z.object({ cost: z.literal('instructions') }),
  z.object({ cost: z.literal('stalls'), mode }),
  z.object({ cost: z.literal('misses'), cache: cacheSettings }),
]);

/** A model that is switched on counts the run so far too. Its report is for the present step, and null while it is off. */
export const timingCalls = {
  /** Null switches it off. */
  setCache: call(cacheSettings.nullish()),
  /** With `setCount` of the cache's sets, from `firstSet` on. */
  cache: call(
    z.object({ firstSet: z.int().min(0), setCount: z.int().min(0).max(4096) }),
  ).returns<CacheReport | null>(),

  setPipeline: call(z.object({ isOn: z.boolean() })),
  pipeline: call(z.object({ mode })).returns<PipelineView | null>(),

  /** Null switches it off. */
  setProfile: call(profileSettings.nullish()),
  profile: call(z.void()).returns<ProfileView | null>(),
};
