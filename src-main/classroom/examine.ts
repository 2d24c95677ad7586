// The two pieces of work on one upload, which run on worker threads: reading it, and checking what it holds.
import { toBase64 } from '@exodus/bytes/base64.js';
import type { Assignment } from '../assignment/assignment';
import { clipped } from '../base/clipped';
import { hashOf } from '../base/hash';
import { isRefusal } from '../base/refusal';
import { readerOf, type StudentFiles } from '../checking/build';
import type { Judge } from '../checking/judge';
import type { Finding } from '../checking/verdict';
import { memoryPicture } from '../images/memory-view';
import { encodePng } from '../images/png';
import type { Files } from '../platform/files';
import { requiredSources, type HandInRules } from '../submission/rules';
import { readSubmission, type Submission } from '../submission/submission';
import { openStored, type Upload } from './download/upload';
import type { Examination, GradedFinding } from './grade';
import { fingerprintOf, type Fingerprint } from './similarity';

/** Bounds on what one submission can put into the results. */
const MOST_FINDINGS = 30;
const MOST_FINDINGS_OF_A_TEST = 3;
const LONGEST_TEXT = 400;

export interface UploadContents extends Submission {
  /** The same for the same sources, however they were packed. */
  digest: string;
  /** Why there is no solution to check. */
  problem?: string;
}

/** Never refuses: an upload that can't be read has a `problem`. */
export async function readUpload(files: Files, upload: Upload, rules: HandInRules): Promise<UploadContents> {
  try {
    const uploaded = upload.files.map(({ name, stored }) => openStored(files, stored, name));
    const submission = await readSubmission(uploaded, rules);
    const sources = Object.entries(submission.files).sort(([a], [b]) => (a < b ? -1 : 1));
    const problem = sources.length > 0 ? undefined : `It holds no ${requiredSources(rules).join(' or ')}.`;
    return { ...submission, digest: problem ? '' : hashOf(JSON.stringify(sources)), problem };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return {
      files: {},
      breaches: [],
      archives: [],
      digest: '',
      problem: clipped(error.message, LONGEST_TEXT),
    };
  }
}

export interface ExaminedSolution {
  examination: Examination;
  fingerprint: Fingerprint;
}

export function examine(assignment: Assignment, files: StudentFiles, judge: Judge): ExaminedSolution {
  let fingerprint: Fingerprint = new Int32Array();
  const { verdict, bitmap } = judge(assignment, readerOf(files), {
    onBuilt: (build) => (fingerprint = fingerprintOf(build)),
  });
  const graded = (finding: Finding): GradedFinding => ({
    ...finding,
    // These are large, and a replay checks again to get them.
    ...{ wrongWords: undefined, fix: undefined },
    index: verdict.findings.indexOf(finding),
    message: clipped(finding.message, LONGEST_TEXT),
    sourceLine: clipped(
      readerOf(files)(finding.file)?.split('\n', finding.line)[finding.line - 1]?.trim() ?? '',
      LONGEST_TEXT,
    ),
  });
  const examination: Examination = {
    status: verdict.passed ? 'passed' : 'failed',
    ...verdict,
    findings: verdict.findings.slice(0, MOST_FINDINGS).map(graded),
    tests: verdict.tests.map((test) => ({
      ...test,
      findings: test.findings.slice(0, MOST_FINDINGS_OF_A_TEST).map(graded),
    })),
    picture:
      bitmap &&
      `data:image/png;base64,${toBase64(encodePng(memoryPicture(bitmap)) as Uint8Array<ArrayBuffer>)}`,
  };
  return { examination, fingerprint };
}
