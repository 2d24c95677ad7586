import { isRefusal } from '../base/refusal';
import { memoryPicture } from '../images/memory-view';
import { encodePng } from '../images/png';
import { STUDENT_FILE } from '../grading/assignment-files';
import { buildSolution, readerOf } from '../checking/build';
import { mazeJudge } from '../maze/judge/judge';
import type { CheckOptions } from '../checking/judge';
import { Solution } from '../checking/solution';
import { withoutRun } from '../checking/verdict';
import { mazeAssignment } from '../maze/assignment';
import type { Files } from '../platform/files';
import { fileOnDisk, readSubmission } from '../submission/submission';
import type { Submission } from '../submission/submission';
import type { Examination } from './grade';
import { fingerprintOf } from './similarity';

/** Bounds on what one submission can put into the results. */
const MOST_FINDINGS = 30;
const LONGEST_TEXT = 400;

/** Never refuses: a ZIP that can't be read gets a result that says so. */
export async function examineArchive(zipPath: string, _: unknown, files: Files): Promise<Examination> {
  try {
    return examine(await readSubmission([fileOnDisk(files, zipPath)], mazeAssignment()));
  } catch (error) {
    if (isRefusal(error)) return unreadable(error.message);
    throw error;
  }
}

export function examine(submission: Submission, options: CheckOptions = {}): Examination {
  const { files } = submission;
  const breaches = submission.breaches.map(({ message }) => message);
  if (!Object.hasOwn(files, STUDENT_FILE))
    return { ...unreadable(`The ZIP holds no ${STUDENT_FILE}.`), breaches };
  const build = buildSolution(mazeAssignment(), readerOf(files));
  const { verdict, bitmap: maze } = mazeJudge(mazeAssignment(), readerOf(files), options);
  const findings = verdict.findings.slice(0, MOST_FINDINGS).map((finding) => ({
    ...finding,
    message: clipped(finding.message),
    sourceLine: clipped(files[finding.file]?.split('\n', finding.line)[finding.line - 1]?.trim() ?? ''),
  }));
  return {
    ...verdict,
    status: verdict.passed ? 'passed' : 'failed',
    breaches,
    findings,
    picture:
      maze && `data:image/png;base64,${Buffer.from(encodePng(memoryPicture(maze), 1)).toString('base64')}`,
    // A copy that does not assemble is a copy all the same, as far as it goes.
    fingerprint: fingerprintOf(
      new Solution(build.program ?? build.assembly.outline.draft, Object.keys(build.files)),
    ),
  };
}

export function unreadable(reason: string): Examination {
  const place = { file: STUDENT_FILE, line: 1, column: 1 };
  const finding = withoutRun({ severity: 'error', code: 'assembly', message: clipped(reason), ...place });
  return {
    status: 'unreadable',
    passed: false,
    ...{ summary: 'not run', points: 0, maxPoints: 0, tests: [] },
    runs: 0,
    failedRuns: 0,
    findings: [{ ...finding, cause: 'unreadable' }],
    metrics: null,
    breaches: [],
    picture: null,
    fingerprint: Int32Array.of(),
  };
}

function clipped(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}
