import { exportProgram } from '../../../beta/exports/export';
import type { ExportFormat } from '../../../beta/exports/formats';
import { writeOutput } from '../../../workspace/outputs';
import type { ProfileId } from '../../../beta/profiles';
import { ExitCode } from '../exit-code';
import { files } from '../files';
import { openProgram } from '../open-program';
import { printDiagnostics, printJson } from '../output';

export interface AssembleOptions {
  output?: string;
  format: ExportFormat;
  json?: boolean;
  simulator?: ProfileId;
}

/** Gives the exit code. */
export async function assembleFile(
  path: string,
  { output, format, json, simulator }: AssembleOptions,
): Promise<number> {
  const { program, diagnostics, sources, files: names } = await openProgram(path, simulator);
  if (!json) printDiagnostics(diagnostics);

  if (program && output !== undefined) {
    writeOutput(files, output, exportProgram(program, format, sources.read), sources.storedPaths());
  } else if (program && !json) {
    const wouldGarbleTerminal = format === 'bin' && process.stdout.isTTY;
    const size = `${names[0]} assembles to ${program.image.length} bytes.`;
    if (wouldGarbleTerminal) console.error(`${size} Save them with -o, or read them with --format listing.`);
    else process.stdout.write(exportProgram(program, format, sources.read));
  }

  if (json) {
    const symbols = Object.fromEntries(program?.symbols ?? []);
    printJson({ size: program?.image.length ?? null, symbols, diagnostics });
  }
  return program ? ExitCode.Success : ExitCode.Wrong;
}
