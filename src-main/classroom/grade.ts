import type { Finding, Verdict } from '../checking/verdict';
import type { Student } from '../submission/team';
import type { Fingerprint } from './similarity';

/** One row of the results. */
export interface Grade extends Verdict {
  /** The ZIP, relative to the folder that was graded. */
  file: string;
  /** `unreadable`: no solution could be got out of the ZIP, and the one finding says why. */
  status: 'passed' | 'failed' | 'unreadable';
  students: Student[];
  /** How the ZIP's name and contents break the rules. They have no bearing on `passed`. */
  breaches: string[];
  findings: (Finding & { sourceLine?: string })[];
  /** Near copies: other ZIPs, or the model solution. `similarity` is from 0 to 1. */
  similar: { file: string; similarity: number }[];
  /** A PNG as a data URL: the run that the first error names, or else the first run. */
  picture: string | null;
}

export interface ClassResults {
  submissions: Grade[];
  /** Files in the folder that are no ZIPs, and so were not graded. */
  skipped: string[];
}

/** What examining one ZIP by itself tells. */
export interface Examination extends Omit<Grade, 'file' | 'students' | 'similar'> {
  fingerprint: Fingerprint;
}

export const MODEL_SOLUTION_NAME = 'the model solution';
