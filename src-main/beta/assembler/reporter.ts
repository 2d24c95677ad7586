import type { Diagnostic, Note } from '../diagnostic';
import { withoutComments, type Dialect } from '../dialect';
import { LIMITS } from './limits';
import { tooManyErrors } from './mistakes/limits';
import type { Macro, Unit } from './names';
import { textAt, type MacroCall, type Mistake, type Span } from './syntax';

/** Ends an assembly that has met a limit. The reporter already holds the reason. */
export class Abandoned extends Error {}

/** Where a pass is. */
export interface PassPosition {
  readonly dialect: Dialect;
  /** Counts from 1. */
  readonly pass: number;
  readonly isFinal: boolean;
  /** The user's own outermost statement. Within `beta.uasm`, the include that led there. */
  site: Span;
  /** The macro calls in progress, outermost first. */
  calls: MacroCall[];
  macros: Macro[];
}

const MACROS_NAMED = 6;

/** Places each mistake at the user's own statement, and limits how many are listed. */
export class Reporter {
  private readonly diagnostics: Diagnostic[] = [];
  private readonly seen = new Map<Span, Set<string>>();
  private readonly kinds = new Map<string, { count: number; last: Diagnostic; more?: Note }>();
  private readonly lines = new Map<string, string[]>();
  errorCount = 0;

  constructor(
    private readonly position: PassPosition,
    private readonly units: Map<string, Unit>,
  ) {}

  get dialect(): Dialect {
    return this.position.dialect;
  }

  /**
   * True once for each code and piece of text, so that a fault in a macro is told at its first call only.
   * Ask before building a mistake where that costs time.
   */
  isNew(code: string, place: Span, origin?: Span): boolean {
    const text = origin ?? (this.isUsers(place) ? place : this.position.site);
    const codes = this.seen.get(text) ?? new Set();
    if (codes.has(code)) return false;
    this.seen.set(text, codes.add(code));
    return true;
  }

  error(mistake: Mistake, origin?: Span): void {
    if (this.isNew(mistake.code, mistake.place, origin)) this.add(this.trace('error', mistake, origin));
  }

  warn(mistake: Mistake, origin?: Span): void {
    if (this.isNew(mistake.code, mistake.place, origin)) this.add(this.trace('warning', mistake, origin));
  }

  abandon(mistake: Mistake): never {
    this.diagnostics.push(this.trace('error', mistake));
    this.errorCount++;
    throw new Abandoned();
  }

  /** Places a mistake at `origin`, the argument that caused it, or else in the outermost statement. */
  trace(severity: Diagnostic['severity'], { place, ...mistake }: Mistake, origin?: Span): Diagnostic {
    const { site, macros } = this.position;
    const isDirect = macros.length === 0 && this.isUsers(place);
    const notes = [...(mistake.notes ?? [])];
    if (macros.length > 0) notes.push(this.macroChain(place));
    else if (!isDirect) notes.push({ message: `On line ${place.line} of ${place.file}.`, place });
    const fix = mistake.fix && this.isUsers(mistake.fix.place) ? mistake.fix : undefined;
    return {
      severity,
      code: mistake.code,
      message: mistake.message,
      ...(isDirect ? place : (origin ?? site)),
      ...(mistake.remedy && { remedy: mistake.remedy }),
      ...(notes.length > 0 && { notes }),
      ...(fix && { fix }),
    };
  }

  add(diagnostic: Diagnostic): void {
    const kind = this.kinds.get(diagnostic.code) ?? { count: 0, last: diagnostic };
    this.kinds.set(diagnostic.code, kind);
    if (++kind.count <= LIMITS.diagnosticsOfOneKind) {
      this.diagnostics.push((kind.last = diagnostic));
    } else {
      if (!kind.more) (kind.last.notes ??= []).push((kind.more = { message: '' }));
      kind.more.message = `${kind.count - LIMITS.diagnosticsOfOneKind} more of this kind are not listed.`;
    }
    if (diagnostic.severity === 'error' && ++this.errorCount >= LIMITS.errors) {
      this.abandon(tooManyErrors(this.position.site));
    }
  }

  hasErrorOnLineOf({ file, line }: Diagnostic): boolean {
    return this.diagnostics.some(
      (other) => other.severity === 'error' && other.file === file && other.line === line,
    );
  }

  /** In the order of the files and of their lines. */
  sorted(): Diagnostic[] {
    const files = [...this.units.keys()];
    return this.diagnostics.sort(
      (a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column,
    );
  }

  textAt(place: Span): string {
    return textAt(this.linesOf(place.file), place);
  }

  /** The line of `place`, without its comment. */
  codeAt({ file, line }: Span): string {
    return this.linesOf(file)[line - 1];
  }

  isUsers({ file }: Span): boolean {
    return !this.units.get(file)?.isLibrary;
  }

  private linesOf(file: string): string[] {
    let lines = this.lines.get(file);
    if (!lines)
      this.lines.set(
        file,
        (lines = withoutComments(this.units.get(file)?.file.text ?? '', this.dialect).split('\n')),
      );
    return lines;
  }

  /** Names the macros, and leads to the innermost text that the user wrote. */
  private macroChain(place: Span): Note {
    const { calls, macros } = this.position;
    const firstStandard = macros.findIndex(({ unit }) => unit.isLibrary);
    const names = macros.slice(0, firstStandard < 0 ? undefined : firstStandard + 1).map(({ name }) => name);
    if (names.length > MACROS_NAMED) names.splice(MACROS_NAMED / 2, names.length - MACROS_NAMED, '…');
    const inBodies = [...calls.slice(1).map((call) => call.place), place].filter((text) =>
      this.isUsers(text),
    );
    const message = `In the macro ${names.join(' → ')}.`;
    return inBodies.length > 0 ? { message, place: inBodies[inBodies.length - 1] } : { message };
  }
}
