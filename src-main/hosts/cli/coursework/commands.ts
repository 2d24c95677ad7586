import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import type { Student } from '../../../submission/team';
import { assignmentOption, seedArgument, wholeNumber } from '../arguments';

const FOLDERS_OWN = "the folder's own, or else the maze";

export function addCourseworkCommands(program: Command): void {
  program
    .command('new')
    .description("write a student's folder for an assignment, overwriting nothing")
    .argument('<dir>', 'the folder, created if need be')
    .action(async (folder: string) => (await import('./new')).createProject(folder));

  program
    .command('check')
    .description("check a solution against its assignment's tests")
    .argument('<path>', "a file to hand in, its folder, a submission's ZIP, or a lecturer's folder")
    .addOption(assignmentOption(FOLDERS_OWN))
    .option(
      '--runs <n>',
      "how many runs of the maze, or of each random test (default: the assignment's)",
      wholeNumber(1, 100_000),
    )
    .option('--seed <n>', "the seed of the first run (default: the assignment's)", seedArgument)
    .option('--json', 'print one JSON object')
    .action(async (path, options) => (await import('./check')).check(path, options));

  program
    .command('pack')
    .description('check a solution, and write the ZIP to hand in')
    .argument('<folder>', 'holds the files to hand in')
    .requiredOption(
      '--student <id:name>',
      'such as s123456:DUPONT; give it once for each student',
      addStudent,
    )
    .addOption(assignmentOption(FOLDERS_OWN))
    .option('-o, --out <folder>', 'where to write the ZIP (default: beside the solution)')
    .option('--force', 'replace a ZIP that Beta Lab did not write, or that has been changed since')
    .option('--json', 'print one JSON object')
    .action(async (folder, options) => (await import('./pack')).pack(folder, options));
}

function addStudent(text: string, team: Student[] = []): Student[] {
  const [id, name = '', ...more] = text.split(':');
  if (more.length > 0)
    throw new InvalidArgumentError('Write --student for each student, as in --student s123456:DUPONT.');
  return [...team, { id, name }];
}
