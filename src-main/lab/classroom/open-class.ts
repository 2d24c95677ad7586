// What the command line and the Grading view both do before they grade.
import type { Assignment } from '../../assignment/assignment';
import { referenceFiles } from '../../checking/tests/build-for-tests';
import { listClass, type ClassListing } from '../../classroom/download/listing';
import { ClassGrading, type GradingWorkers } from '../../classroom/grading';
import { MarkingFile, markingPathOf } from '../../classroom/marking-file';
import type { Worksheet } from '../../classroom/reports/moodle';
import { takeWorksheet, worksheetAt } from '../../classroom/reports/reports';
import type { NamedSolution } from '../../classroom/similarity';
import { findAssignment } from '../../coursework/find-assignment';
import { DEMONSTRATION } from '../../maze/demonstration';
import type { Files } from '../../platform/files';
import type { WorkerPool } from '../workers/pool';

export interface ClassRequest {
  path: string;
  /** As for `findAssignment`. One that lies in the class is never used. */
  assignment?: string;
  markingPath?: string;
  worksheetPath?: string;
}

export interface OpenedClass {
  grading: ClassGrading;
  worksheet?: Worksheet;
}

/** Refuses whatever is wrong with the assignment, the class, its marks or its worksheet. */
export function openClass(files: Files, workers: WorkerPool, request: ClassRequest): OpenedClass {
  const { path, markingPath = markingPathOf(files, path), worksheetPath } = request;
  const { assignment } = findAssignment(files, request.assignment);
  const listing = listClass(files, path, assignment);
  const found = takeWorksheet(files, listing);
  const worksheet = worksheetPath ? worksheetAt(files, worksheetPath) : found;
  return { grading: gradingOf(assignment, listing, new MarkingFile(files, markingPath), workers), worksheet };
}

export function gradingOf(
  assignment: Assignment,
  listing: ClassListing,
  marking: MarkingFile,
  workers: WorkerPool,
): ClassGrading {
  const threads: GradingWorkers = {
    size: workers.size,
    read: (upload, signal) => workers.run('readUpload', { upload, rules: assignment }, { signal }),
    examine: (files, signal) => workers.run('examineSolution', { assignment, files }, { signal }),
  };
  return new ClassGrading(assignment, listing, marking, threads, modelsOf(assignment));
}

/** What a team may have copied, besides another team's work. */
function modelsOf(assignment: Assignment): NamedSolution[] {
  const { reference, judge } = assignment;
  const { mainFile, files } = DEMONSTRATION;
  const demonstration = {
    name: "the app's demonstration",
    rules: { main: mainFile, given: {}, handIn: Object.keys(files) },
    files,
  };
  return [
    ...(reference
      ? [{ name: 'the model solution', rules: assignment, files: referenceFiles(assignment) }]
      : []),
    ...(judge === 'maze' ? [demonstration] : []),
  ];
}
