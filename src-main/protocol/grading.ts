import { z } from 'zod';
import type { Finding, Metrics, TestResult, Verdict } from '../checking/verdict';
import type { Student } from '../submission/team';
import { call } from './call';

export type { Finding, Metrics, Student, TestResult, Verdict };

/** The check of the open project, which starts again whenever its solution changes. */
export interface LiveVerdict {
  /** Names this text's verdict, so that a finding of an older one is never replayed. */
  id: number;
  /** `none`: the project has no assignment. `broken`: nothing can be judged, which is not the student's doing. */
  state: 'none' | 'checking' | 'done' | 'broken';
  /** While checking, that of the text before, if the project is still the same. */
  verdict: Verdict | null;
  /** Why it is `broken`, if that lies with the assignment. Otherwise the checker itself failed. */
  problem?: string;
}

/** The test that the debugger runs in place of the project's program. */
export interface DebuggedTest {
  test: string;
  /** Which of the test's findings the run shows. Null for a test that passes. */
  finding: number | null;
}

export interface StatementImage {
  /** Its MIME type. */
  type: string;
  bytes: Uint8Array;
}

export interface PackingList {
  files: string[];
  /** The optional files that the folder lacks. */
  absent: string[];
  /** Why a report can't be handed in. */
  reportBreach?: string;
  /** What is worth a warning about one. */
  reportDoubt?: string;
}

const team = z.array(z.object({ id: z.string().max(100), name: z.string().max(200) })).max(100);

export const gradingCalls = {
  /** Ask after each edit. Live checking starts with the first such request. */
  verdict: call(z.void()).returns<LiveVerdict>(),
  /** Takes the debugger to the guilty instruction of a live finding. */
  replay: call(z.object({ verdictId: z.int(), finding: z.int().min(0) })),
  /** Starts a test in the debugger: the run that fails, or else its first. It stays there through edits and resets. */
  debugTest: call(z.object({ test: z.string().max(200) })),
  debuggedTest: call(z.void()).returns<DebuggedTest | null>(),
  /** Gives the debugger back to the project's program. */
  leaveTest: call(z.void()),
  /** Null unless `source` is a picture in the project's folder. */
  statementImage: call(z.object({ source: z.string().max(2000) })).returns<StatementImage | null>(),

  /** The name of a team's ZIP, or why there can be none. */
  archiveName: call(team).returns<{ name: string } | { problem: string }>(),
  /** What the project's folder has to hand in. */
  packingList: call(z.void()).returns<PackingList>(),
  /**
   * Writes the ZIP into the project's folder. `passed` is the verdict on just what it holds. Unless `force`, it writes
   * nothing if there is a `loss`: the ZIP there is not as we wrote it, or it passes while this one fails.
   */
  pack: call(z.object({ team, force: z.boolean().optional() })).returns<{
    path: string;
    passed: boolean;
    loss?: 'changed' | 'passing';
  }>(),
};

export interface GradingEvents {
  verdictChanged: LiveVerdict;
  debuggedTestChanged: DebuggedTest | null;
}
