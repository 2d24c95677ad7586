import { dirname, join } from 'node:path';
import { autograderZip } from '../../../classroom/autograder';
import { findAssignment } from '../../../coursework/find-assignment';
import { autograde, type AutograderRequest } from '../../../lab/classroom/autograde';
import { WorkerPool } from '../../../lab/workers/pool';
import { NodeTasks } from '../../../platform/node/tasks';
import { writeOutput } from '../../../workspace/outputs';
import { files } from '../files';

const MOST_CHUNK_MEGABYTES = 64;

export function writeAutograder(named: string, { out }: { out: string }): void {
  const found = findAssignment(files, named);
  // The build puts all of the command, and the licences of its libraries, into one flat folder.
  const program = files
    .list(__dirname)
    .filter(({ kind }) => kind === 'file')
    .map(
      ({ name }) =>
        [name, files.read(join(__dirname, name), MOST_CHUNK_MEGABYTES) ?? new Uint8Array()] as const,
    );
  writeOutput(files, out, autograderZip(found.readAll(), new Map(program)), found.path ? [found.path] : []);
  if (found.assignment.reference)
    console.error('It holds private/, with the reference. Give it to Gradescope, and never to students.');
  console.log(out);
}

export async function gradeForGradescope(folder: string, request: AutograderRequest): Promise<void> {
  const workers = new WorkerPool(new NodeTasks({ size: 1 }));
  const results = await autograde(files, workers, folder, request).finally(() => workers.close());
  files.makeFolder(dirname(request.out));
  writeOutput(files, request.out, results);
  console.log(request.out);
}
