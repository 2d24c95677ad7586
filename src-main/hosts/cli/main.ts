#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { isRefusal } from '../../base/refusal';
import { addAppCommands } from './app/commands';
import { addAssembleCommands } from './assemble/commands';
import { addCourseworkCommands } from './coursework/commands';
import { addGradingCommands } from './grading/commands';
import { addMaskCommands } from './mask/commands';
import { addRunCommands } from './run/commands';
import { addSiteCommands } from './site/commands';
import { addTilesCommands } from './tiles/commands';
import { ExitCode } from './exit-code';

// Each `add…Commands` declares its options and loads its work only when called, which keeps start-up short.
const program = new Command('betalab')
  .description('A teaching lab for the Beta CPU.')
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('(add --help for usage)')
  .exitOverride();

addAppCommands(program);
addAssembleCommands(program);
addRunCommands(program);
addMaskCommands(program);
addCourseworkCommands(program);
addSiteCommands(program);
addGradingCommands(program);
addTilesCommands(program);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? ExitCode.Success : ExitCode.Usage;
    return;
  }
  console.error(`betalab: ${isRefusal(error) ? error.message : String(error)}`);
  process.exitCode = ExitCode.Usage;
}

program.parseAsync().catch(fail);
