// What a grader weighs after correctness: documentation, few registers, and helpers that keep the convention.
import { BP, LP, R31, SP, registerName, wordIndexOf } from '../beta/architecture';
import type { Place } from '../beta/diagnostic';
import { splitLines } from '../beta/dialect';
import { destinationOf, raOf, rbOf, rcOf } from '../beta/instructions';
import type { Evidence } from './explain/evidence';
import type { Build } from './build';
import type { RunLog } from './run-log';
import type { Solution } from './solution';
import { withoutRun } from './verdict';
import type { Finding, Metrics } from './verdict';

/** What may stand between a definition and its comment: blank lines, rulers, constants and other labels. */
const FILLER = /^([\w$.]+\s*(:|=.*))?$/;

const MOST_FILLER_LINES = 50;
const MOST_WARNINGS = 25;

export function undocumented({ assembly: { outline }, files }: Build, solution: Solution): Finding[] {
  const entries = solution.procedureEntries();
  const procedures = outline.symbols
    .filter(({ kind, value }) => kind === 'label' && entries.has(wordIndexOf(value)))
    .sort((a, b) => a.place.line - b.place.line)
    .filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index);
  const definitions = [
    ...procedures.map(({ name, place }) => ({ what: `procedure ${name}`, place })),
    ...outline.macros.map(({ name, place }) => ({ what: `macro ${name}`, place })),
  ];
  const lines = new Map(
    Object.entries(files).map(([name, text]) => [name, splitLines(text, outline.dialect)]),
  );
  return definitions
    .filter(({ place }) => lines.has(place.file) && !hasComment(lines.get(place.file) ?? [], place))
    .sort((a, b) => a.place.line - b.place.line)
    .slice(0, MOST_WARNINGS)
    .map(({ what, place: { file, line, column } }) =>
      withoutRun({
        severity: 'warning',
        code: 'undocumented',
        message: `The ${what} has no comment above it.`,
        remedy: 'Say what its parameters are, and what it does.',
        ...{ file, line, column },
      }),
    );
}

/** A line of stars is no comment, and nor is one that follows a statement. */
function hasComment(lines: { code: string; comment: string }[], { line }: Place): boolean {
  const isComment = ({ code, comment }: (typeof lines)[number]): boolean =>
    code === '' && /\p{L}/u.test(comment);
  const above = lines.slice(Math.max(0, line - 1 - MOST_FILLER_LINES), line - 1);
  const nearest = above.findLast((candidate) => isComment(candidate) || !FILLER.test(candidate.code));
  return nearest !== undefined && isComment(nearest);
}

/** Helpers that leave registers changed. In a run that is right, that is a private convention, or luck. */
export function unconventionalHelpers(run: RunLog, evidenceOfRun: () => Evidence): Finding[] {
  const odd = run.oddReturns.filter(
    ({ isToCaller, changedRegisters }) => isToCaller && changedRegisters.length > 0,
  );
  if (odd.length === 0) return [];
  const evidence = evidenceOfRun();
  return odd
    .filter(({ entry }, index) => odd.findIndex((other) => other.entry === entry) === index)
    .map(({ step, entry, changedRegisters }) =>
      evidence.warning(
        'helper-convention',
        step,
        `${evidence.solution.procedureName(entry)} returns with ${changedRegisters.map(registerName).join(', ')} changed.`,
        'Its callers cope, so the result is right. By the convention of the course, every procedure restores all registers but R0.',
      ),
    );
}

export function sizeOf(solution: Solution): Pick<Metrics, 'registersUsed' | 'codeBytes'> {
  return { registersUsed: registersUsed(solution), codeBytes: 4 * solution.ownWordCount };
}

function registersUsed(solution: Solution): number {
  const named = new Set<number>();
  for (const wordIndex of solution.ownCode) {
    const word = solution.words[wordIndex];
    const kind = solution.instructionAt(wordIndex)?.kind;
    named.add(destinationOf(word, solution.program.profile));
    if (kind !== 'privileged' && kind !== 'trap') named.add(raOf(word)).add(rcOf(word));
    if (kind === 'operate') named.add(rbOf(word));
  }
  for (const fixed of [BP, LP, SP, R31]) named.delete(fixed);
  return named.size;
}
