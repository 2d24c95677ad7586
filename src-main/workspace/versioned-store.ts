import type { z } from 'zod';
import { unlessRefused } from '../base/refusal';
import type { TextStore } from '../platform/store';

export type Warn = (message: string) => void;

/** The store, as JSON that carries its format's version. */
export class VersionedStore {
  constructor(
    readonly texts: TextStore,
    readonly warn: Warn,
  ) {}

  /** What is damaged, or of a version that `schema` doesn't know, is set aside: it neither blocks a start nor is lost. */
  read<Content>(key: string, schema: z.ZodType<Content>): Content | undefined {
    try {
      const text = this.texts.read(key);
      return text === undefined ? undefined : schema.parse(JSON.parse(text));
    } catch {
      const aside = unlessRefused(() => this.texts.setAside(key));
      const outcome = aside ? `It has been kept as ${aside}` : 'It was left out';
      this.warn(`What was stored as ${key} is damaged or comes from a newer Beta Lab. ${outcome}.`);
      return undefined;
    }
  }

  write(key: string, content: { version: number }): void {
    this.texts.write(key, `${JSON.stringify(content, undefined, 2)}\n`);
  }
}
