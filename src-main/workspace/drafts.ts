import { readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { keyOf, origin } from './origin';
import type { Origin } from './origin';
import { readVersioned, writeVersioned } from './versioned-file';
import type { Warn } from './versioned-file';

const VERSION = 1;

/** `base` is the saved text that the edits started from, by which a change on disk is recognised. */
const unsavedText = z.object({ name: z.string(), text: z.string(), base: z.string().nullable() });
const schema = z.object({ version: z.literal(VERSION), origin, texts: z.array(unsavedText) });

export type UnsavedText = z.infer<typeof unsavedText>;

/** Unsaved text on disk, one file for each project that has any. */
export class Drafts {
  private readonly folder: string;

  constructor(
    dataFolder: string,
    private readonly warn: Warn,
  ) {
    this.folder = join(dataFolder, 'drafts');
  }

  read(source: Origin): UnsavedText[] {
    return readVersioned(this.pathOf(keyOf(source)), schema, this.warn)?.texts ?? [];
  }

  write(source: Origin, texts: UnsavedText[]): void {
    const path = this.pathOf(keyOf(source));
    const draft: z.infer<typeof schema> = { version: VERSION, origin: source, texts };
    if (texts.length > 0) writeVersioned(path, draft);
    else if (this.keys().includes(keyOf(source))) rmSync(path);
  }

  /** The projects that have unsaved text, the last edited first. */
  origins(): Origin[] {
    const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return this.keys()
      .map((key) => this.pathOf(key))
      .sort((a, b) => modified(b) - modified(a))
      .flatMap((path) => readVersioned(path, schema, this.warn)?.origin ?? []);
  }

  private keys(): string[] {
    try {
      return readdirSync(this.folder).flatMap((name) =>
        name.endsWith('.json') ? basename(name, '.json') : [],
      );
    } catch {
      return [];
    }
  }

  private pathOf(key: string): string {
    return join(this.folder, `${key}.json`);
  }
}
