import { z } from 'zod';
import { unlessRefused } from '../base/refusal';
import { keyOf } from './origin';
import type { Origin } from './origin';
import { StoredValues } from './stored-values';
import type { VersionedStore } from './versioned-store';

const GROUP = 'projects';
const VERSION = 1;
const MOST_RECORDS = 500;

const schema = z.object({ version: z.literal(VERSION), settings: z.record(z.string(), z.unknown()) });

/** What is kept with one project, outside its folder: breakpoints, views and the like, as JSON values by key. */
export class ProjectRecord extends StoredValues<z.infer<typeof schema>> {
  constructor(store: VersionedStore, origin: Origin) {
    super(store, `${GROUP}/${keyOf(origin)}`, schema, { version: VERSION, settings: {} });
  }

  /** It may come from another version of Beta Lab, so check its shape. */
  get(key: string): unknown {
    return this.values.settings[key];
  }

  set(key: string, value: unknown): void {
    this.update(({ settings }) => ({ settings: { ...settings, [key]: value } }));
  }
}

/** Drops the records that have gone longest without a change. */
export function pruneProjectRecords({ texts }: VersionedStore): void {
  for (const key of texts.keys(GROUP).slice(MOST_RECORDS)) unlessRefused(() => texts.remove(key));
}
