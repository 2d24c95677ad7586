import { z } from 'zod';
import type { Dialect } from '../beta/dialect';
import type { StudentFiles } from '../checking/build';
import type { Finding } from '../checking/verdict';
import type { ClassResults, Grade, GradedFinding } from '../classroom/grade';
import type { WrittenReports } from '../classroom/reports/write';
import { call } from './call';

export type { ClassResults, Grade, GradedFinding };

export interface GradedClass {
  /** The folder or the download. */
  path: string;
  /** As it was named. */
  assignment: string;
  dialect: Dialect;
  markingPath: string;
  hasWorksheet: boolean;
  results: ClassResults;
}

export interface ComparedSolution {
  name: string;
  files: StudentFiles;
  /** Those that have code in common with the other solution, by file. */
  lines: Record<string, number[]>;
}

/** A team is named by the upload that counts. */
const file = z.string();
const points = z.number().nullable();
const marksChange = z
  .object({
    criteria: z.record(z.string(), points),
    override: points,
    waived: z.array(z.string().max(20)).max(20),
    comment: z.string().max(20_000),
  })
  .partial();
const students = z.array(z.object({ id: z.string().min(1).max(200), name: z.string().max(200) })).max(100);

export const classroomCalls = {
  /** The class that was graded last, for a page that was loaded again. It waits for a grading that is under way. */
  current: call(z.void()).returns<GradedClass | null>(),
  /** Null if it was cancelled. `markingPath` is for marks that are not in their usual place. */
  grade: call(
    z.object({ path: z.string(), assignment: z.string(), markingPath: z.string().optional() }),
  ).returns<GradedClass | null>(),
  cancel: call(z.void()),

  sources: call(z.object({ file })).returns<StudentFiles>(),
  /** `other` is a team, or the model solution. */
  compare: call(z.object({ file, other: file })).returns<ComparedSolution[]>(),
  /**
   * Opens a copy as the Lab's project, at the guilty instruction of a finding that has a run, and answers with that
   * finding. An example's title names nobody.
   */
  open: call(
    z.object({ file, finding: z.int().min(0).optional(), isExample: z.boolean().optional() }),
  ).returns<Finding | null>(),

  /** Each of these three is in the marking file by the time it answers. */
  setMarks: call(z.object({ file, change: marksChange })).returns<Grade>(),
  setStudents: call(z.object({ file, students })).returns<GradedClass>(),
  chooseUpload: call(z.object({ file, upload: file })).returns<GradedClass>(),

  /** Moodle's grading worksheet, for the reports to fill in. */
  setWorksheet: call(z.object({ path: z.string() })).returns<GradedClass>(),
  writeReports: call(z.object({ folder: z.string(), force: z.boolean() })).returns<WrittenReports>(),
};

export interface ClassroomEvents {
  gradingProgress: { done: number; total: number };
}
