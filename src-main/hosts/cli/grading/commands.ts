import type { Command } from 'commander';
import { wholeNumber } from '../arguments';

export function addGradingCommands(program: Command): void {
  program
    .command('grade')
    .description('check every ZIP in a folder, and write grades.csv, grades.json and index.html')
    .argument('<folder>', 'holds the submissions')
    .requiredOption('-o, --out <folder>', 'where to write the reports')
    .option('--jobs <n>', 'how many to check at a time (default: one for each core)', wholeNumber(1, 256))
    .option('--json', 'print what grades.json holds')
    .action(async (folder, options) => (await import('./grade')).grade(folder, options));
}
