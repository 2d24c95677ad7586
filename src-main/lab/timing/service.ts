import isEqual from 'fast-deep-equal';
import { Cache } from '../../beta/timing/cache';
import { Pipeline } from '../../beta/timing/pipeline';
import type { PipelineMode } from '../../beta/timing/pipeline';
import { Profile } from '../../beta/timing/profile';
import { flameChartOf } from '../../debugger/flame-chart';
import type { Recording } from '../../debugger/history/recording';
import { PipelineDiagrams } from '../../debugger/pipeline-view';
import { profileReport } from '../../debugger/profile-report';
import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';

export function createTimingService({ session }: LabContext): Services['timing'] {
  let cache: Cache | undefined;
  /** Both modes are counted, so that they can be compared and switched at once. */
  let pipelines: Record<PipelineMode, Pipeline> | undefined;
  let diagrams: PipelineDiagrams | undefined;
  let profile: Profile | undefined;

  function recount(): Promise<void> {
    const models = [cache, pipelines?.bypass, pipelines?.stall, profile];
    return session.setTimingModels(models.filter((model) => model !== undefined));
  }

  function read<Report>(reader: (recording: Recording) => Report | undefined): Promise<Report | null> {
    return session.read(() => (session.isLoaded ? (reader(session.recording) ?? null) : null));
  }

  return {
    async setCache(settings) {
      if (isEqual(settings ?? undefined, cache?.settings)) return;
      cache = settings ? new Cache(settings) : undefined;
      await recount();
    },
    cache: ({ firstSet, setCount }) =>
      read(({ machine }) => {
        const hasEnded = machine.standstill === 'halt' || machine.standstill === 'fault';
        return cache?.report(machine, hasEnded, firstSet, setCount);
      }),

    async setPipeline({ isOn }) {
      if (isOn === (pipelines !== undefined)) return;
      pipelines = isOn ? { bypass: new Pipeline('bypass'), stall: new Pipeline('stall') } : undefined;
      diagrams = undefined;
      await recount();
    },
    pipeline: ({ mode }) =>
      read((recording) => {
        if (!pipelines) return undefined;
        if (diagrams?.recording !== recording) diagrams = new PipelineDiagrams(recording);
        const counts = { bypass: pipelines.bypass.report(), stall: pipelines.stall.report() };
        return { ...diagrams.draw(pipelines[mode]), counts };
      }),

    async setProfile(settings) {
      if (isEqual(settings ?? undefined, profile?.settings)) return;
      profile = settings ? new Profile(settings) : undefined;
      await recount();
    },
    profile: () =>
      read(
        (recording) =>
          profile && {
            ...profileReport(recording.machine.program, profile),
            step: recording.step,
            flame: flameChartOf(recording),
          },
      ),
  };
}
