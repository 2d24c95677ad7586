import isEqual from 'fast-deep-equal/es6';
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

export interface Draft {
  /** The project's key. A second draft of one project has a number after it. */
  id: string;
  origin: Origin;
  texts: UnsavedText[];
}

/** Stored unsaved text. A project has one draft, or several if running copies have each left their own. */
export class Drafts {
  constructor(private readonly store: VersionedStore) {}

  /** The last edited first: of one project, or else of all. */
  list(source?: Origin): Draft[] {
    return this.store.texts
      .keys(GROUP)
      .map((key) => key.slice(GROUP.length + 1))
      .filter((id) => !source || id.startsWith(keyOf(source)))
      .flatMap((id) => this.read(id) ?? []);
  }

  /** Whether the store still has just this, which another running copy may have changed. */
  holds({ id, texts }: Draft): boolean {
    return isEqual(this.read(id)?.texts, texts);
  }

  /** Stores `texts` in place of `previous`, or beside it if that is another copy's by now. No texts leave no draft. */
  replace(previous: Draft | undefined, source: Origin, texts: UnsavedText[]): Draft | undefined {
    const ownId = previous && this.holds(previous) ? previous.id : undefined;
    if (texts.length === 0) return void (ownId && this.store.texts.remove(`${GROUP}/${ownId}`));
    const id = ownId ?? this.freeId(source, texts);
    const stored: z.infer<typeof schema> = { version: VERSION, origin: source, texts };
    this.store.write(`${GROUP}/${id}`, stored);
    return { id, origin: source, texts };
  }

  private freeId(source: Origin, texts: UnsavedText[]): string {
    for (let number = 1; ; number++) {
      const id = number === 1 ? keyOf(source) : `${keyOf(source)}-${number}`;
      if (isEqual(this.read(id)?.texts ?? texts, texts)) return id;
    }
  }

  private read(id: string): Draft | undefined {
    const stored = this.store.read(`${GROUP}/${id}`, schema);
    return stored && { id, origin: stored.origin, texts: stored.texts };
  }
}

/** Keeps the open project's unsaved text in a draft. */
export class DraftKeeper {
  /** A copy that only shows a draft leaves it to the copy in which it is edited. */
  private hasWritten = false;

  constructor(
    private readonly drafts: Drafts,
    public draft: Draft | undefined,
  ) {}

  keep(source: Origin, texts: UnsavedText[]): void {
    const { draft, drafts } = this;
    const isLost = this.hasWritten && draft !== undefined && !drafts.holds(draft);
    if (isEqual(texts, draft?.texts ?? []) && !isLost) return;
    this.draft = drafts.replace(draft, source, texts);
    this.hasWritten = true;
  }
}
