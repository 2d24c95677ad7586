import { styleText } from 'node:util';
import type { Diagnostic, Place } from '../../beta/diagnostic';

const BAR_WIDTH = 30;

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

/** A bar on a terminal, and in a log a line for each tenth, as in "Graded 30 of 300". */
export function progressBar(verb: string): (done: number, total: number) => void {
  return (done, total) => {
    if (process.stderr.isTTY) {
      const bar = '█'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
      process.stderr.write(`\r${bar} ${done} of ${total}${done === total ? '\n' : ''}`);
    } else if (done > 0 && Math.floor((10 * done) / total) > Math.floor((10 * (done - 1)) / total)) {
      console.error(`${verb} ${done} of ${total}`);
    }
  };
}
