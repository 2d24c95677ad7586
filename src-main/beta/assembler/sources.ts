import bundledLibrary from '../../../assets/beta.uasm?raw';
import { isRefusal } from '../../base/refusal';
import type { Dialect } from '../dialect';
import { LIMITS } from './limits';
import { parse } from './parsing/parser';
import type { ParsedFile } from './syntax';

/**
 * Gives the text of a file, named relative to the main file's folder, or undefined if there is no such file.
 * It may throw a `Refusal`, which becomes a diagnostic on the line of the include.
 */
export type ReadSource = (name: string) => string | undefined;

export const LIBRARY_NAME = 'beta.uasm';
/** The text that `beta.uasm` stands for when the main file has none beside it. */
export const BUNDLED_LIBRARY: string = bundledLibrary;

export type Loading =
  | { kind: 'loaded'; file: ParsedFile }
  | { kind: 'missing' | 'too-large' }
  | { kind: 'refused'; reason: string };

/** The files of one assembly. Each is read once, so that both passes see the same text. */
export class SourceLoader {
  /** In the order in which they were first asked for. */
  readonly loadings = new Map<string, Loading>();
  usesBundledLibrary = false;
  private characters = 0;

  constructor(
    private readonly readSource: ReadSource,
    readonly dialect: Dialect,
  ) {}

  load(name: string): Loading {
    let loading = this.loadings.get(name);
    if (!loading) this.loadings.set(name, (loading = this.read(name)));
    return loading;
  }

  private read(name: string): Loading {
    if (this.loadings.size >= LIMITS.files) return { kind: 'too-large' };
    let text;
    try {
      text = this.readSource(name);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { kind: 'refused', reason: error.message };
    }
    if (text === undefined && name === LIBRARY_NAME) {
      this.usesBundledLibrary = true;
      text = BUNDLED_LIBRARY;
    }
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
