import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import type { Student } from '../../../submission/team';
import { seedArgument, wholeNumber } from '../arguments';

export function addGradingCommands(program: Command): void {
  program
    .command('check')
    .description('check a perfect_maze.asm from every start cell')
    .argument('<path>', 'the file, its folder, or a submission ZIP')
    .option(
      '--runs <n>',
      'how many runs; each 256 start once from every cell (default: 256)',
      wholeNumber(1, 100_000),
    )
    .option('--seed <n>', 'the seed of the first run (default: 1)', seedArgument)
    .option('--json', 'print one JSON object')
    .action(async (path, options) => (await import('./check')).check(path, options));

  program
    .command('pack')
    .description('check a solution, and write the ZIP to hand in')
    .argument('<folder>', 'holds perfect_maze.asm, and perhaps report.pdf')
    .requiredOption('--student <id:name>', 'such as s123456:DUPONT; give it twice', addStudent)
    .option('-o, --out <folder>', 'where to write the ZIP (default: beside the solution)')
    .option('--json', 'print one JSON object')
    .action(async (folder, options) => (await import('./pack')).pack(folder, options));

  program
    .command('grade')
    .description('check every ZIP in a folder, and write grades.csv, grades.json and index.html')
    .argument('<folder>', 'holds the submissions')
    .requiredOption('-o, --out <folder>', 'where to write the reports')
    .option('--jobs <n>', 'how many to check at a time (default: one for each core)', wholeNumber(1, 256))
    .option('--json', 'print what grades.json holds')
    .action(async (folder, options) => (await import('./grade')).grade(folder, options));
}

function addStudent(text: string, team: Student[] = []): Student[] {
  const [id, name, ...more] = text.split(':');
  if (name === undefined || more.length > 0)
    throw new InvalidArgumentError('Write --student for each of the two, as in --student s123456:DUPONT.');
  return [...team, { id, name }];
}
