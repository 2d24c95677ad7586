import { includedAgain, missingFile, unreadableFile } from './mistakes/definitions';
import { foreignLibrary } from './mistakes/dialect';
import { dialectOfComments } from './choose-dialect';
import { tooMuchSource } from './mistakes/limits';
import type { Names, Unit } from './names';
import type { Reporter } from './reporter';
import type { SourceLoader } from './sources';
import type { Mistake, ParsedFile, Span } from './syntax';

export type Inclusion = { unit: Unit } | { explain(): Mistake; losesNames: boolean };

/** Finds the file of each `.include`, and reports one that is included twice. */
export class Includes {
  /** Where each file was first included in this pass. The main file has no such place. */
  private readonly firstIncludes = new Map<Unit, Span | undefined>();
  private readonly open = new Set<Unit>();

  constructor(
    private readonly sources: SourceLoader,
    private readonly names: Names,
    private readonly units: Map<string, Unit>,
    private readonly reporter: Reporter,
  ) {}

  /** The first file is the main one, and is the user's own whatever its name. */
  link(file: ParsedFile): Unit {
    const isLibrary = this.units.size > 0 && /(^|\/)beta\.uasm$/i.test(file.name);
    const unit = { file, names: file.names.map((name) => this.names.get(name)), isLibrary };
    this.units.set(file.name, unit);
    return unit;
  }

  startPass(main: Unit): void {
    this.firstIncludes.clear();
    this.firstIncludes.set(main, undefined);
    this.open.add(main);
  }

  /** Call `close` after a unit has been read. */
  enter(path: string, place: Span): Inclusion {
    const name = this.sources.locate(path);
    const loading = this.sources.load(name);
    if (loading.kind === 'refused')
      return { explain: () => unreadableFile(loading.reason, place), losesNames: true };
    if (loading.kind === 'missing')
      return { explain: () => missingFile(name, place, this.sources.dialect), losesNames: true };
    if (loading.kind !== 'loaded') return this.reporter.abandon(tooMuchSource(place));

    const unit = this.units.get(name) ?? this.linkIncluded(loading.file, place);
    if (!this.firstIncludes.has(unit)) this.firstIncludes.set(unit, place);
    else if (this.open.has(unit) || unit.file.definesNames) {
      const earlier = this.firstIncludes.get(unit);
      return {
        explain: () => includedAgain(name, earlier, place, this.reporter.codeAt(place)),
        losesNames: false,
      };
    }
    this.open.add(unit);
    return { unit };
  }

  /** Where a file was included, or undefined for the main file. */
  placeOf(file: string): Span | undefined {
    const unit = this.units.get(file);
    return unit && this.firstIncludes.get(unit);
  }

  close(unit: Unit): void {
    this.open.delete(unit);
  }

  private linkIncluded(file: ParsedFile, place: Span): Unit {
    const unit = this.link(file);
    const isDamaged = unit.isLibrary && file.body.statements.some(({ kind }) => kind === 'unreadable');
    const dialect = isDamaged ? dialectOfComments(file.text) : undefined;
    return dialect && dialect !== file.dialect
      ? this.reporter.abandon(foreignLibrary(file.name, dialect, place))
      : unit;
  }
}
