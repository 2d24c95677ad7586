import { z } from 'zod';
import { keyOf, origin } from './origin';
import type { Origin } from './origin';
import type { VersionedStore } from './versioned-store';

const GROUP = 'drafts';
const VERSION = 1;

/** `base` is the saved text that the edits started from, by which a change on disk is recognised. */
const unsavedText = z.object({ name: z.string(), text: z.string(), base: z.string().nullable() });
const schema = z.object({ version: z.literal(VERSION), origin, texts: z.array(unsavedText) });

export type UnsavedText = z.infer<typeof unsavedText>;

/** Stored unsaved text, one record for each project that has any. */
export class Drafts {
  constructor(private readonly store: VersionedStore) {}

  read(source: Origin): UnsavedText[] {
    return this.store.read(`${GROUP}/${keyOf(source)}`, schema)?.texts ?? [];
  }

  write(source: Origin, texts: UnsavedText[]): void {
    const key = `${GROUP}/${keyOf(source)}`;
    const draft: z.infer<typeof schema> = { version: VERSION, origin: source, texts };
    if (texts.length > 0) this.store.write(key, draft);
    else this.store.texts.remove(key);
  }

  /** The projects that have unsaved text, the last edited first. */
  origins(): Origin[] {
    return this.store.texts.keys(GROUP).flatMap((key) => this.store.read(key, schema)?.origin ?? []);
  }
}
