// Grades the one submission that Gradescope hands to an autograder.
import { z } from 'zod';
import { Refusal } from '../../base/refusal';
import { listSubmission } from '../../classroom/download/listing';
import { MarkingFile } from '../../classroom/marking-file';
import { gradescopeResults } from '../../classroom/reports/gradescope';
import { MARKING_FILE_ENDING } from '../../classroom/reports/names';
import { findAssignment } from '../../coursework/find-assignment';
import type { Files } from '../../platform/files';
import { readText } from '../../workspace/read-text';
import type { WorkerPool } from '../workers/pool';
import { gradingOf } from './open-class';

const metadataSchema = z.object({ created_at: z.coerce.date().optional() });

export interface AutograderRequest {
  assignment?: string;
  /** Gradescope's `submission_metadata.json`, which says when it was handed in. */
  metadata?: string;
  out: string;
}

/** Answers with the text of `results.json`. A failure of the checker is a refusal, so that it gives no score. */
export async function autograde(
  files: Files,
  workers: WorkerPool,
  folder: string,
  request: AutograderRequest,
): Promise<string> {
  const { assignment } = findAssignment(files, request.assignment);
  const metadata = request.metadata && readText(files, request.metadata)?.text;
  const time = metadata ? metadataSchema.parse(JSON.parse(metadata)).created_at?.toISOString() : undefined;
  // Nobody has marked it yet, and no file in the submission may say otherwise.
  const marking = new MarkingFile(files, request.out + MARKING_FILE_ENDING);
  const [grade] = (await gradingOf(assignment, listSubmission(files, folder, time), marking, workers).grade())
    .submissions;
  const results = gradescopeResults(grade);
  if (!results) throw new Refusal(`There are no results: ${grade.summary}.`);
  return results;
}
