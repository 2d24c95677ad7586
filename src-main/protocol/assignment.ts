import { z } from 'zod';
import type { Assignment, Test } from '../assignment/assignment';
import { call } from './call';

/** What the window is told of the open project's assignment. */
export interface AssignmentInfo extends Pick<
  Assignment,
  | 'title'
  | 'statement'
  | 'judge'
  | 'views'
  | 'globals'
  | 'handIn'
  | 'optional'
  | 'pages'
  | 'team'
  | 'studentId'
  | 'due'
  | 'criteria'
> {
  /** The project has the reference solution, as a lecturer's folder and a graded submission do. */
  hasReference: boolean;
  /** As in `sXXXXXX_NAME1_sYYYYYY_NAME2.zip`. */
  archiveForm: string;
  /** In the order of a verdict's. */
  tests: Pick<Test, 'name' | 'points' | 'repeat' | 'hidden' | 'file' | 'line'>[];
}

export const assignmentCalls = {
  /** Those that come with Beta Lab, the maze first. A site that has its own gives those, each with its set `folder`. */
  shippedAssignments: call(z.void()).returns<{ name: string; title: string; folder?: string }[]>(),
  /**
   * Writes those of a student's files that the folder lacks, and opens it. `assignment` is a shipped name, a hand-out's
   * ZIP or a folder. By default it is the folder's own, or else the maze.
   */
  newProject: call(z.object({ path: z.string().min(1), assignment: z.string().min(1).optional() })),
  /** Writes a lecturer's folder from the template, and opens it. */
  newAssignment: call(z.object({ path: z.string().min(1) })),
};
