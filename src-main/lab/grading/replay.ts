import { Refusal } from '../../base/refusal';
import type { Outcome } from '../../checking/verdict';
import { seededClock } from '../../debugger/history/clocks';
import type { Session } from '../../debugger/session';

/** Repeats the checker's very run in the debugger, and stops before the guilty instruction. */
export async function replay(
  session: Session,
  { verdict, replays }: Outcome,
  findingIndex: number,
): Promise<void> {
  const { replay: index = null, step = null } = verdict.findings.at(findingIndex) ?? {};
  if (index === null || step === null) throw new Refusal('That finding has no run to replay.');
  const { program, seed, inputs } = replays[index];
  session.load(program, { seed, edits: inputs, now: seededClock(seed) });
  await session.seek(step);
}
