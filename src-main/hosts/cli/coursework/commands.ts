import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import type { Student } from '../../../submission/team';
import { ASSIGNMENT_FORMS, assignmentOption, seedArgument, wholeNumber } from '../arguments';

const FOLDERS_OWN = "the folder's own, or else the maze";

export function addCourseworkCommands(program: Command): void {
  program
    .command('new')
    .description("write a student's folder for an assignment, overwriting nothing")
    .argument('<dir>', 'the folder, created if need be')
    .addOption(assignmentOption(FOLDERS_OWN))
    .action(async (folder: string, options) => (await import('./new')).createProject(folder, options));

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

  program
    .command('template')
    .description('start an assignment of your own, from one that passes as it is')
    .argument('<dir>', 'the folder, created if need be')
    .action(async (folder: string) => (await import('./template')).template(folder));

  program
    .command('strength')
    .description("put small faults into an assignment's reference, and list those that its tests miss")
    .argument('<assignment>', "a lecturer's folder")
    .option('--public', 'leave out the hidden tests')
    .option('--jobs <n>', 'how many to try at a time (default: one for each core)', wholeNumber(1, 256))
    .option('--json', 'print one JSON object')
    .action(async (named: string, options) => (await import('./strength')).strength(named, options));

  program
    .command('handout')
    .description('write what students get of an assignment, without private/')
    .argument('<assignment>', ASSIGNMENT_FORMS)
    .requiredOption('-o, --out <path>', 'a folder, or a file that ends in .zip')
    .option('--force', 'replace files that Beta Lab did not write, or that have been changed since')
    .option('--allow-answer', 'hand it out even if a file holds the reference solution')
    .option('--json', 'print one JSON object')
    .action(async (named: string, options) => (await import('./handout')).handout(named, options));
}

function addStudent(text: string, team: Student[] = []): Student[] {
  const [id, name = '', ...more] = text.split(':');
  if (more.length > 0)
    throw new InvalidArgumentError('Write --student for each student, as in --student s123456:DUPONT.');
  return [...team, { id, name }];
}
