import { Refusal } from '../../base/refusal';
import type { Session } from '../../debugger/session';
import { buildSolution, readerOf } from '../../grading/check/build';
import type { StudentFiles } from '../../grading/check/build';
import type { Finding, Sentinels } from '../../grading/check/verdict';

/** Repeats the checker's very run in the debugger, and stops before the guilty instruction. */
export async function replay(
  session: Session,
  files: StudentFiles,
  finding: Finding | undefined,
  sentinels: Sentinels | null | undefined,
): Promise<void> {
  const { program } = buildSolution(readerOf(files));
  if (!program || !sentinels || !finding || finding.seed === null || finding.step === null) {
    throw new Refusal('That finding has no run to replay.');
  }
  const edits = sentinels.registers.map((edit) => ({
    kind: 'register' as const,
    step: sentinels.step,
    ...edit,
  }));
  session.load(program, { seed: finding.seed, edits });
  await session.seek(finding.step);
}
