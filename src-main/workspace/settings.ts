import { z } from 'zod';
import { folderOrigin } from './origin';
import { StoredValues } from './stored-values';
import type { VersionedStore } from './versioned-store';

const KEY = 'settings';
const VERSION = 1;

const windowPlace = z.object({
  x: z.int32(),
  y: z.int32(),
  width: z.int32().positive(),
  height: z.int32().positive(),
  maximized: z.boolean(),
});

// One damaged field costs only that field.
const schema = z.object({
  version: z.literal(VERSION),
  window: windowPlace.optional().catch(undefined),
  /** The key of the project that was open last. */
  lastProject: z.string().optional().catch(undefined),
  /** The folder that was named at the last start, if any. */
  startedOn: z.string().optional().catch(undefined),
  recent: z.array(folderOrigin).catch([]),
  /** The renderer's own, by key. */
  preferences: z.record(z.string(), z.unknown()).catch({}),
});

export type WindowPlace = z.infer<typeof windowPlace>;

/** What is remembered between launches, whichever project is open. */
export class Settings extends StoredValues<z.infer<typeof schema>> {
  constructor(store: VersionedStore) {
    super(store, KEY, schema, { version: VERSION, recent: [], preferences: {} });
  }
}
