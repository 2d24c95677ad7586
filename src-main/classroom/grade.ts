// The results of a class. All of it is plain data: `grades.json` holds it, and the Grading view shows it.
import type { Assignment } from '../assignment/assignment';
import type { Finding, TestResult, Verdict } from '../checking/verdict';
import type { Student } from '../submission/team';
import type { Account, CoursePlatform } from './download/upload';

/**
 * `unreadable`: no solution could be got out of the upload, and the one finding says why.
 * `checker-failed`: the fault is ours, and `summary` says what it is.
 */
export type GradeStatus = 'passed' | 'failed' | 'unreadable' | 'checker-failed';

export interface GradedFinding extends Finding {
  /** Its place among all the findings of the check, of which the results keep only some. */
  index: number;
  sourceLine: string;
}

/** What checking one solution tells. */
export interface Examination extends Omit<Verdict, 'points' | 'tests' | 'findings'> {
  status: GradeStatus;
  /** From the tests alone. Null if the checker failed. */
  points: number | null;
  tests: (Omit<TestResult, 'findings'> & { findings: GradedFinding[] })[];
  findings: GradedFinding[];
  /** A PNG as a data URL: the run that the first error names, or else the first run. */
  picture: string | null;
}

export interface Penalty {
  kind: keyof Assignment['penalties'];
  points: number;
  reason: string;
  isWaived: boolean;
}

export interface Mark {
  /** Null if there is nothing to base it on, until a person gives one. */
  points: number | null;
  /** Leaves out the criteria that nobody has marked yet, so that they never count as zero. */
  maxPoints: number;
  /** A person has still to mark a criterion, to give a mark, or to look at a resubmission. */
  isProvisional: boolean;
  penalties: Penalty[];
  criteria: { name: string; points: number | null; maxPoints: number }[];
  override: number | null;
  comment: string;
  /** The three above were given for other code, and count for nothing until a person keeps or changes them. */
  isResubmitted: boolean;
}

/** One team's row of the results. */
export interface Grade extends Examination {
  /** The upload that counts, relative to the class. */
  file: string;
  students: Student[];
  /** Why a person should look at who the team is, or at which upload counts. */
  unclear: string[];
  platform?: CoursePlatform;
  /** Those who uploaded. */
  accounts: Account[];
  /** All that the team uploaded, `file` among them. */
  uploads: { file: string; time?: string; moodleFolder?: string; accounts: Account[] }[];
  /** How the upload's name and contents break the rules. They have no bearing on `passed`. */
  breaches: string[];
  /** Near copies: other teams, the model solution, or an example of the app's. `similarity` is from 0 to 1. */
  similar: { file: string; similarity: number }[];
  /** It has too little code of its own for a copy to be told from a coincidence, so `similar` says nothing. */
  isTooShortToCompare: boolean;
  mark: Mark;
}

export interface ClassResults {
  assignment: Pick<Assignment, 'title' | 'criteria' | 'penalties'> & { maxPoints: number };
  submissions: Grade[];
  /** Files that belong to no submission, and so were not graded. */
  skipped: string[];
}
