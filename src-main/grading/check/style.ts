// What a grader weighs after correctness: documentation, few registers, and helpers that keep the convention.
import { BP, LP, R31, SP, registerName, wordIndexOf } from '../../beta/architecture';
import type { Place } from '../../beta/diagnostic';
import { decode, destinationOf, raOf, rbOf, rcOf } from '../../beta/instructions';
import type { Build } from './build';
import { Evidence } from './explain/evidence';
import type { Rig, Run } from './rig';
import type { Solution } from './solution';
import { withoutRun } from './verdict';
import type { Finding } from './verdict';

/** A comment that says something, as a line of stars does not. */
const COMMENT = /^\s*\|\P{L}*\p{L}/u;
/** What may stand between a definition and its comment: blank lines, rulers, constants and other labels. */
const FILLER = /^\s*([\w$.]+\s*(:|=[^|]*)\s*)?(\|.*)?$/;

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
  const lines = new Map(Object.entries(files).map(([name, text]) => [name, text.split(/\r?\n/)]));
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

function hasComment(lines: string[], { line }: Place): boolean {
  const above = lines.slice(Math.max(0, line - 1 - MOST_FILLER_LINES), line - 1);
  return COMMENT.test(above.findLast((text) => COMMENT.test(text) || !FILLER.test(text)) ?? '');
}

/** Helpers that leave registers changed. In a run that is right, that is a private convention, or luck. */
export function unconventionalHelpers(rig: Rig, run: Run): Finding[] {
  const odd = run.oddReturns.filter(
    ({ isToCaller, changedRegisters }) => isToCaller && changedRegisters.length > 0,
  );
  if (odd.length === 0) return [];
  const evidence = new Evidence(rig, run);
  return odd
    .filter(({ entry }, index) => odd.findIndex((other) => other.entry === entry) === index)
    .map(({ step, entry, changedRegisters }) =>
      evidence.warning(
        'helper-convention',
        step,
        `${rig.solution.procedureName(entry)} returns with ${changedRegisters.map(registerName).join(', ')} changed.`,
        'Its callers cope, so the maze is right. By the convention of the course, every procedure restores all registers but R0.',
      ),
    );
}

export function registersUsed(solution: Solution): number {
  const named = new Set<number>();
  for (const wordIndex of solution.ownCode()) {
    const word = solution.words[wordIndex];
    const kind = decode(word)?.kind;
    named.add(destinationOf(word));
    if (kind !== 'privileged' && kind !== 'trap') named.add(raOf(word)).add(rcOf(word));
    if (kind === 'operate') named.add(rbOf(word));
  }
  for (const fixed of [BP, LP, SP, R31]) named.delete(fixed);
  return named.size;
}
