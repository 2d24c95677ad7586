import { dirname, isAbsolute, join } from 'pathe';
import { Refusal, unlessRefused } from '../base/refusal';
import type { ReadSource } from '../beta/assembler/assemble';
import type { Files } from '../platform/files';
import type { UnsavedText } from './drafts';
import type { FileRoles } from './file-roles';
import { findName, isCompanionName, isSourceName, storedName } from './names';
import type { Origin } from './origin';
import { readText } from './read-text';
import { SourceText } from './source-text';
import { decodeText, encodeText, PLAIN_FORMAT } from './text-files';
import type { TextFormat } from './text-files';

const MOST_LISTED_FILES = 200;
/** Starts a name that means the file of that very path, and never the overlay's. */
const LITERAL = './';

/** A file that another program has renamed or, without `to`, removed. */
export interface Departure {
  from: string;
  to?: string;
}

/** The texts of one project that have been read so far, with the user's edits. Names match whatever their case. */
export class Sources {
  readonly folder: string | undefined;
  private currentRoles: FileRoles | undefined;
  private texts: SourceText[] = [];
  /** Where each name has led, so that typing does not search the disk. */
  private readonly paths = new Map<string, string>();
  /** The files as they were last seen on disk, by path. */
  private readonly seen = new Map<string, { text: string; format: TextFormat; identity?: string }>();

  constructor(
    readonly origin: Origin,
    private readonly files: Files,
  ) {
    this.folder = 'folder' in origin ? origin.folder : undefined;
  }

  get all(): readonly SourceText[] {
    return this.texts;
  }

  get unsaved(): SourceText[] {
    return this.all.filter(({ unsaved }) => unsaved);
  }

  get roles(): FileRoles | undefined {
    return this.currentRoles;
  }

  set roles(roles: FileRoles | undefined) {
    const hasMoved = roles?.overlay !== this.currentRoles?.overlay;
    this.currentRoles = roles;
    if (hasMoved) this.forgetPaths();
  }

  /** For the assembler. It gives unsaved text where there is any. */
  readonly read: ReadSource = (name, standIn) => {
    const given = this.roles && Object.hasOwn(this.roles.given, name) ? this.roles.given[name] : undefined;
    const source = this.find(name, given ?? standIn);
    if (standIn !== undefined) source?.replaceStandIn(given ?? standIn);
    if (source) source.name = name;
    // The assembler supplies the bundled library itself.
    return source?.readOnly && given === undefined ? undefined : source?.text;
  };

  /** Reads a file at first use. Undefined if there is neither such a file nor a `standIn` for it. */
  find(name: string, standIn?: string): SourceText | undefined {
    const path = this.pathOf(name);
    const known = this.texts.find((source) => source.path === path);
    if (known) return known;
    const stored = this.readStored(path);
    return stored === undefined && standIn === undefined ? undefined : this.add(path, stored, standIn);
  }

  has(name: string): boolean {
    return unlessRefused(() => this.find(name)) !== undefined;
  }

  get(name: string): SourceText {
    const source = this.find(name);
    if (!source) throw new Refusal(`This project has no file named ${name}.`);
    return source;
  }

  create(name: string): void {
    if (!/^[^\\/:*?"<>|.][^\\/:*?"<>|]*$/.test(name)) {
      throw new Refusal(`A file's name can't start with a dot or hold any of \\ / : * ? " < > |.`);
    }
    this.paths.delete(name);
    const existing = this.find(name);
    if (existing) throw new Refusal(`This project already has a file named ${existing.path}.`);
    if (this.folder) this.files.write(this.onDisk(name), '');
    this.add(name, this.readStored(name));
  }

  restore(draft: UnsavedText): void {
    const source = unlessRefused(() => this.find(LITERAL + draft.name)) ?? this.add(draft.name, undefined);
    source.restore(draft);
  }

  revert(name: string): void {
    const source = this.get(name);
    if (source.isStored) source.revert();
    else this.texts = this.texts.filter((other) => other !== source);
  }

  /** The paths of the files that are there to be opened. */
  list(): string[] {
    const { origin, roles } = this;
    if ('files' in origin) return Object.keys(origin.files);
    const namesIn = (subfolder: string): string[] =>
      (unlessRefused(() => this.files.list(join(origin.folder, subfolder))) ?? [])
        .filter(({ name, kind }) => kind !== 'folder' && (isSourceName(name) || isCompanionName(name)))
        .map(({ name }) => subfolder + name)
        .sort();
    return [...namesIn(''), ...(roles?.overlay ? namesIn(roles.overlay) : [])].slice(0, MOST_LISTED_FILES);
  }

  /** The name by which the file at a path is asked for. */
  nameOf(path: string): string {
    return this.roles?.overlay && this.pathOf(path) !== path ? LITERAL + path : path;
  }

  /** Where the texts that have been read lie on disk. */
  storedPaths(): string[] {
    return this.folder ? this.all.map(({ path }) => this.onDisk(path)) : [];
  }

  /** The folders in which a change may concern these texts. */
  folders(): string[] {
    if (!this.folder) return [];
    const real = this.storedPaths().flatMap(
      (path) => unlessRefused(() => dirname(this.files.resolve(path))) ?? [],
    );
    return [...new Set([this.onDisk(''), this.onDisk(this.roles?.overlay ?? ''), ...real])];
  }

  /** Looks at the disk again. A text follows its file to a new name, edits and all. */
  refresh(): Departure[] {
    const departures = this.all.flatMap((source) => unlessRefused(() => this.follow(source)) ?? []);
    this.forgetPaths();
    return departures;
  }

  /** A text as it would be saved: in the encoding, and with the line ends, that its file has. */
  bytesOf({ text, path }: SourceText): Uint8Array {
    return encodeText(text, this.seen.get(path)?.format);
  }

  /** Writes a text over its file. Says whether its encoding had to change. */
  save(source: SourceText): { recoded: boolean } {
    const { path, text } = source;
    source.observe(this.readStored(path));
    if (source.conflict) throw new Refusal(`${path} was changed by another program.`);
    const { encoding } = this.seen.get(path)?.format ?? PLAIN_FORMAT;
    const bytes = this.bytesOf(source);
    const { format } = decodeText(bytes, path);
    this.files.makeFolder(dirname(this.onDisk(path)));
    this.files.write(this.onDisk(path), bytes);
    this.remember(path, text, format);
    source.observe(text);
    return { recoded: format.encoding !== encoding && /[^\0-\x7f]/.test(text) };
  }

  private follow(source: SourceText): Departure[] {
    const { path: from, isStored } = source;
    const sameName = this.storedName(from);
    const to = sameName ?? (isStored ? this.renamedFrom(from) : undefined);
    source.observe(this.readStored((source.path = to ?? from)));
    return isStored && !sameName ? [{ from, to }] : [];
  }

  /** The listed file that is the very one which was last seen at `path`. */
  private renamedFrom(path: string): string | undefined {
    const { identity, text } = this.seen.get(path) ?? {};
    return this.list()
      .filter((other) => !this.texts.some((source) => source.path === other))
      .filter((other) => unlessRefused(() => this.files.stat(this.onDisk(other)))?.identity === identity)
      .find((other) => unlessRefused(() => this.readStored(other)) === text);
  }

  private forgetPaths(): void {
    this.paths.clear();
    for (const source of this.texts) {
      if (unlessRefused(() => this.pathOf(source.name)) !== source.path)
        source.name = this.nameOf(source.path);
    }
  }

  private add(path: string, stored: string | undefined, standIn?: string): SourceText {
    const source = new SourceText(path, stored, standIn);
    source.name = this.nameOf(path);
    this.texts.push(source);
    return source;
  }

  private pathOf(name: string): string {
    const known = this.paths.get(name);
    if (known !== undefined) return known;
    const plain = name.startsWith(LITERAL) ? name.slice(LITERAL.length) : name;
    const overlay = plain === name && isSourceName(name) ? this.roles?.overlay : undefined;
    const path =
      (overlay && this.storedName(overlay + name)) ??
      this.storedName(plain) ??
      findName(
        this.texts.map((source) => source.path),
        plain,
      );
    if (path) this.paths.set(name, path);
    return path ?? plain;
  }

  private storedName(name: string): string | undefined {
    const { origin } = this;
    return 'files' in origin
      ? findName(Object.keys(origin.files), name)
      : storedName(this.files, origin.folder, name);
  }

  private onDisk(path: string): string {
    return isAbsolute(path) ? path : join(this.folder ?? '', path);
  }

  private readStored(path: string): string | undefined {
    const { origin } = this;
    if ('files' in origin)
      return Object.hasOwn(origin.files, path) ? origin.files[path].replace(/\r\n?/g, '\n') : undefined;
    const file = readText(this.files, this.onDisk(path));
    if (file) this.remember(path, file.text, file.format);
    return file?.text;
  }

  private remember(path: string, text: string, format: TextFormat): void {
    this.seen.set(path, { text, format, identity: this.files.stat(this.onDisk(path))?.identity });
  }
}
