import { isRefusal } from '../../base/refusal';
import type { Dialect } from '../dialect';
import { bundledLibrary, LIBRARY_NAME } from './library';
import type { ProfileId } from '../profiles';
import { LIMITS } from './limits';
import { parse } from './parsing/parser';
import type { ParsedFile } from './syntax';

/**
 * Gives the text of a file, named relative to the main file's folder, or undefined if there is no such file.
 * It may throw a `Refusal`, which becomes a diagnostic on the line of the include.
 * `standIn` is the text that the assembler will use if there is no such file, for an editor to show.
 */
export type ReadSource = (name: string, standIn?: string) => string | undefined;

export type Loading =
  | { kind: 'loaded'; file: ParsedFile }
  | { kind: 'missing' | 'too-large' }
  | { kind: 'refused'; reason: string };

/** The files of one assembly. Each is read once, so that both passes see the same text. */
export class SourceLoader {
  /** In the order in which they were first asked for. */
  readonly loadings = new Map<string, Loading>();
  /** The text that stood in for `beta.uasm`, if one did. */
  bundledLibrary: string | undefined;
  private characters = 0;
  private readonly located = new Map<string, string>();

  constructor(
    private readonly readSource: ReadSource,
    readonly dialect: Dialect,
    /** Whose library stands in for a missing one. */
    private readonly simulator: ProfileId,
  ) {}

  load(name: string): Loading {
    let loading = this.loadings.get(name);
    if (!loading) this.loadings.set(name, (loading = this.read(name)));
    return loading;
  }

  /** An absolute path leads to the file of its base name beside the main file, unless it can be read as it stands. */
  locate(path: string): string {
    const name = normalizePath(path);
    if (!/^([a-z]:|~)?\//i.test(name)) return name;
    if (!this.located.has(name)) {
      // Asking for a path such as //host/share would reach for the network.
      const isReadable = !name.startsWith('//') && this.load(name).kind === 'loaded';
      if (!isReadable) this.loadings.delete(name);
      this.located.set(name, isReadable ? name : baseNameOf(name));
    }
    return this.located.get(name) as string;
  }

  private read(name: string): Loading {
    if (this.loadings.size >= LIMITS.files) return { kind: 'too-large' };
    const standIn = name.toLowerCase() === LIBRARY_NAME ? bundledLibrary(this.simulator) : undefined;
    let text;
    try {
      text = this.readSource(name, standIn);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { kind: 'refused', reason: error.message };
    }
    if (text === undefined && standIn) text = this.bundledLibrary = standIn;
    if (text === undefined) return { kind: 'missing' };
    this.characters += text.length;
    if (this.characters > LIMITS.sourceCharacters) return { kind: 'too-large' };
    return { kind: 'loaded', file: parseCached(name, text, this.dialect) };
  }
}

/** One name for each way to write a path: forward slashes, and no `.` or `..` that can be resolved. */
export function normalizePath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    const last = parts[parts.length - 1];
    if (part === '..' && last && last !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

export function baseNameOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

const CACHED_FILES = 32;
const CACHED_CHARACTERS = LIMITS.sourceCharacters;
/** The most recently used come first. An edit changes one file, so the others need no new parse. */
let cache: { text: string; file: ParsedFile }[] = [];

function parseCached(name: string, text: string, dialect: Dialect): ParsedFile {
  const entry = cache.find(
    (cached) => cached.file.name === name && cached.text === text && cached.file.dialect === dialect,
  ) ?? {
    text,
    file: parse(name, text, dialect),
  };
  let characters = 0;
  cache = [entry, ...cache.filter((cached) => cached.file.name !== name)].filter(
    (cached, index) => index < CACHED_FILES && (characters += cached.text.length) <= CACHED_CHARACTERS,
  );
  return entry.file;
}
