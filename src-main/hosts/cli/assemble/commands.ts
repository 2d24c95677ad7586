import { Option, type Command } from 'commander';
import { EXPORT_FORMATS } from '../../../beta/exports/formats';
import { simulatorOption } from '../arguments';
import type { AssembleOptions } from './assemble';

export function addAssembleCommands(program: Command): void {
  program
    .command('asm')
    .description('assemble a program, and write its image or a listing')
    .argument('<path>', 'a source file, or its folder')
    .option('-o, --output <file>', 'write to this file instead of standard output')
    .addOption(new Option('--format <format>', 'what to write').choices(EXPORT_FORMATS).default('bin'))
    .addOption(simulatorOption())
    .option('--json', 'print the size, symbols and diagnostics as JSON')
    .action(async (file: string, options: AssembleOptions) => {
      const { assembleFile } = await import('./assemble');
      process.exitCode = await assembleFile(file, options);
    });
}
