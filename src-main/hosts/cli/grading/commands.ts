import type { Command } from 'commander';
import { ASSIGNMENT_FORMS, assignmentOption, wholeNumber } from '../arguments';

export function addGradingCommands(program: Command): void {
  program
    .command('grade')
    .description('grade a class, and write its marks, its feedback and what its course platform takes back')
    .argument('<class>', 'a folder of submissions, or the download of Moodle, Blackboard or Gradescope')
    .requiredOption('-o, --out <folder>', 'where to write the reports')
    .addOption(assignmentOption('the maze'))
    .option(
      '--worksheet <file>',
      "Moodle's grading worksheet, to fill in (default: the one in the class's folder)",
    )
    .option(
      '--marks <file>',
      'the marks given in the Grading view (default: CLASS.marks.json, beside the class)',
    )
    .option('--jobs <n>', 'how many to check at a time (default: one for each core)', wholeNumber(1, 256))
    .option('--force', 'replace reports that Beta Lab did not write, or that have been changed since')
    .option('--json', 'print what grades.json holds')
    .action(async (path, options) => (await import('./grade')).grade(path, options));

  program
    .command('autograder')
    .description("write an assignment's autograder ZIP for Gradescope")
    .argument('<assignment>', ASSIGNMENT_FORMS)
    .requiredOption('-o, --out <file>', 'the ZIP to write')
    .action(async (named, options) => (await import('./gradescope')).writeAutograder(named, options));

  program
    .command('gradescope')
    .description("grade one submission, and write Gradescope's results.json; the autograder runs this")
    .argument('<folder>', 'holds what one team handed in')
    .requiredOption('-o, --out <file>', 'the results.json to write')
    .addOption(assignmentOption('the maze'))
    .option('--metadata <file>', "Gradescope's submission_metadata.json, for the time of handing in")
    .action(async (folder, options) => (await import('./gradescope')).gradeForGradescope(folder, options));
}
