import { z } from 'zod';
import { folderOrigin } from './origin';
import { ThrottledWriter } from './throttled-writer';
import type { VersionedStore } from './versioned-store';

const KEY = 'settings';
const VERSION = 1;
const WRITE_MILLISECONDS = 500;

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
  recent: z.array(folderOrigin).catch([]),
  /** The renderer's own, by key. */
  preferences: z.record(z.string(), z.unknown()).catch({}),
});

export type WindowPlace = z.infer<typeof windowPlace>;
type Values = z.infer<typeof schema>;

/** All that is remembered between launches, but for unsaved text. */
export class Settings {
  private current: Values;
  private readonly writer: ThrottledWriter;

  constructor(store: VersionedStore) {
    this.current = store.read(KEY, schema) ?? { version: VERSION, recent: [], preferences: {} };
    this.writer = new ThrottledWriter(
      WRITE_MILLISECONDS,
      () => store.write(KEY, this.current),
      (problem) => store.warn(`Settings won't be remembered. ${problem}`),
    );
  }

  get values(): Readonly<Values> {
    return this.current;
  }

  update(changes: Partial<Values>): void {
    this.current = { ...this.current, ...changes };
    this.writer.schedule();
  }

  flush(): void {
    this.writer.flush();
  }
}
