import { dirname } from 'node:path';
import { assemble } from '../../../beta/assembler/assemble';
import { exportProgram } from '../../../beta/exports/export';
import type { ExportFormat } from '../../../beta/exports/formats';
import { writeExport } from '../../../lab/language/write-export';
import { sourceOnDisk } from '../../../workspace/files';
import { ExitCode } from '../exit-code';
import { printDiagnostics, printJson } from '../output';

export interface AssembleOptions {
  output?: string;
  format: ExportFormat;
  json?: boolean;
}

/** Gives the exit code. */
export function assembleFile(path: string, { output, format, json }: AssembleOptions): number {
  const { mainFile, readSource } = sourceOnDisk(path);
  const { program, diagnostics, files } = assemble(mainFile, readSource);
  if (!json) printDiagnostics(diagnostics);

  if (program && output !== undefined) {
    writeExport(output, exportProgram(program, format, readSource), { folder: dirname(path), files });
  } else if (program && !json) {
    const wouldGarbleTerminal = format === 'bin' && process.stdout.isTTY;
    const size = `${mainFile} assembles to ${program.image.length} bytes.`;
    if (wouldGarbleTerminal) console.error(`${size} Save them with -o, or read them with --format listing.`);
    else process.stdout.write(exportProgram(program, format, readSource));
  }

  if (json) {
    const symbols = Object.fromEntries(program?.symbols ?? []);
    printJson({ size: program?.image.length ?? null, symbols, diagnostics });
  }
  return program ? ExitCode.Success : ExitCode.Wrong;
}
