import { dirname, relative, resolve } from 'pathe';
import { Refusal, unlessRefused } from '../base/refusal';
import type { Files } from '../platform/files';
import type { UnsavedText } from './drafts';
import { folderOf } from './origin';
import type { Origin } from './origin';
import { readText } from './read-text';
import { SourceText } from './source-text';
import { decodeText, encodeText, PLAIN_FORMAT } from './text-files';
import type { TextFormat } from './text-files';

const MOST_LISTED_FILES = 200;

export function isSourceName(name: string): boolean {
  return /^[^.].*\.u?asm$/i.test(name);
}

/** The texts of one project that have been read so far, with the user's edits. */
export class Sources {
  readonly folder: string | undefined;
  private readonly texts = new Map<string, SourceText>();
  private readonly formats = new Map<string, TextFormat>();

  constructor(
    private readonly origin: Origin,
    private readonly files: Files,
  ) {
    this.folder = folderOf(origin);
  }

  get all(): SourceText[] {
    return [...this.texts.values()];
  }

  get unsaved(): SourceText[] {
    return this.all.filter(({ unsaved }) => unsaved);
  }

  /** Reads a file at first use. Undefined if there is neither such a file nor a `standIn` for it. */
  find(name: string, standIn?: string): SourceText | undefined {
    const known = this.texts.get(name);
    if (known) return known;
    const stored = this.readStored(name);
    return stored === undefined && standIn === undefined
      ? undefined
      : this.add(new SourceText(name, stored, standIn));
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
    if (this.find(name)) throw new Refusal(`This project already has a file named ${name}.`);
    if (this.folder) this.files.write(this.pathOf(name), '');
    this.add(new SourceText(name, this.readStored(name)));
  }

  restore(draft: UnsavedText): void {
    const source =
      unlessRefused(() => this.find(draft.name)) ?? this.add(new SourceText(draft.name, undefined));
    source.restore(draft);
  }

  revert(name: string): void {
    const source = this.get(name);
    if (source.isStored) source.revert();
    else this.texts.delete(name);
  }

  /** The names of the sources that are there to be opened. */
  list(): string[] {
    const { origin } = this;
    if ('files' in origin) return Object.keys(origin.files);
    const entries = unlessRefused(() => this.files.list(origin.folder)) ?? [];
    return entries
      .map(({ name }) => name)
      .filter((name) => isSourceName(name) || name.endsWith('.c'))
      .sort()
      .slice(0, MOST_LISTED_FILES);
  }

  /** The folders in which a change may concern these texts. */
  folders(): string[] {
    if (!this.folder) return [];
    const others = this.all.flatMap(({ name }) => unlessRefused(() => dirname(this.pathOf(name))) ?? []);
    return [...new Set([this.folder, ...others])];
  }

  /** Looks at the disk again. True if anything there has changed. */
  refresh(): boolean {
    return (
      this.all.filter((source) => unlessRefused(() => source.observe(this.readStored(source.name)))).length >
      0
    );
  }

  /** Writes a text over its file. Says whether its encoding had to change. */
  save(source: SourceText): { recoded: boolean } {
    source.observe(this.readStored(source.name));
    if (source.conflict) throw new Refusal(`${source.name} was changed by another program.`);
    const format = this.formats.get(source.name) ?? PLAIN_FORMAT;
    const bytes = encodeText(source.text, format);
    const written = decodeText(bytes, source.name);
    const path = this.pathOf(source.name);
    this.files.makeFolder(dirname(path));
    this.files.write(path, bytes);
    this.formats.set(source.name, written.format);
    source.observe(source.text);
    return { recoded: written.format.encoding !== format.encoding && /[^\0-\x7f]/.test(source.text) };
  }

  /** Writes the project's own files into another folder. Writes none if one would overwrite a different text. */
  copyInto(folder: string): void {
    if (!this.folder) for (const name of this.list()) this.find(name);
    const copies = this.all
      .filter(({ readOnly }) => !readOnly)
      .map(({ name, text }) => ({ name, text, path: this.files.resolve(resolve(folder, name)) }))
      .filter(({ path, text }) => readText(this.files, path)?.text !== text);
    for (const { name, path } of copies) {
      if (relative(folder, path).startsWith('../'))
        throw new Refusal(`${name} would lie outside ${folder}. Choose another folder.`);
      if (this.files.stat(path))
        throw new Refusal(`${folder} already has a different ${name}. Choose another folder.`);
    }
    for (const { name, text, path } of copies) {
      this.files.makeFolder(dirname(path));
      this.files.write(path, encodeText(text, this.formats.get(name)));
    }
  }

  private add(source: SourceText): SourceText {
    this.texts.set(source.name, source);
    return source;
  }

  private pathOf(name: string): string {
    return this.files.resolve(resolve(this.folder ?? '', name));
  }

  private readStored(name: string): string | undefined {
    const { origin } = this;
    if ('files' in origin)
      return Object.hasOwn(origin.files, name) ? origin.files[name].replace(/\r\n?/g, '\n') : undefined;
    const file = readText(this.files, this.pathOf(name));
    if (file) this.formats.set(name, file.format);
    return file?.text;
  }
}
