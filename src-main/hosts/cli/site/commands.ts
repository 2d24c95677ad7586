import type { Command } from 'commander';
import { ASSIGNMENT_FORMS } from '../arguments';

export function addSiteCommands(program: Command): void {
  program
    .command('site')
    .description('write the web edition, for any plain file server')
    .argument('[assignment...]', `each ${ASSIGNMENT_FORMS}; the site opens on the first`)
    .requiredOption('-o, --out <folder>', 'where to write it')
    .option('--force', 'replace files that Beta Lab did not write, or that have been changed since')
    .option('--allow-answer', 'hand an assignment out even if a file holds its reference solution')
    .option('--json', 'print one JSON object')
    .action(async (names: string[], options) => (await import('./site')).site(names, options));
}
