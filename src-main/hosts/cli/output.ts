import { styleText } from 'node:util';
import type { Diagnostic, Place } from '../../beta/diagnostic';

export function printJson(result: object): void {
  process.stdout.write(`${JSON.stringify(result)}\n`);
}

/** Prints to standard error in the `file:line:column` form that editors link, in colour on a terminal. */
export function printDiagnostics(diagnostics: Diagnostic[]): void {
  for (const { severity, code, message, remedy, notes = [], ...place } of diagnostics) {
    const label = styleText(severity === 'error' ? 'red' : 'yellow', severity, { stream: process.stderr });
    console.error(`${formatPlace(place)}: ${label}: ${message} [${code}]`);
    if (remedy) console.error(`  ${remedy}`);
    for (const note of notes)
      console.error(`  note: ${note.message}${note.place ? ` (${formatPlace(note.place)})` : ''}`);
  }
}

function formatPlace({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}
