import type { Command } from 'commander';
import { wholeNumber } from '../arguments';

export function addAppCommands(program: Command): void {
  program
    .usage('[path] | <command> [options]')
    // Takes all operands, so that a misspelt command is reported as one.
    .argument('[path...]', 'a folder or file to open in the desktop app')
    .action(async (operands: string[]) => (await import('./launch')).launch(program, operands));

  program
    .command('serve')
    .description('open the app in a browser, confined to one folder')
    .argument('[path]', 'a folder or file (default: the current folder)')
    .option('--port <n>', 'the port; 0 picks a free one', wholeNumber(0, 65535), 0)
    .option('--no-open', "print the address, but don't open a browser")
    .action(async (path: string | undefined, options) => (await import('./serve')).serve(path, options));
}
