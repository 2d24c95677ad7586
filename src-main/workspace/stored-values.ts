import type { z } from 'zod';
import { ThrottledWriter } from './throttled-writer';
import type { VersionedStore } from './versioned-store';

const WRITE_MILLISECONDS = 500;

/** One record of the store. Changes are applied to what it holds when they are written, so two running copies keep each other's. */
export class StoredValues<Values extends { version: number }> {
  private current: Values;
  private unwritten: ((values: Readonly<Values>) => Partial<Values>)[] = [];
  private readonly writer: ThrottledWriter;

  constructor(store: VersionedStore, key: string, schema: z.ZodType<Values>, defaults: Values) {
    this.current = store.read(key, schema) ?? defaults;
    const write = (): void => {
      const stored = store.read(key, schema);
      store.write(
        key,
        stored
          ? this.unwritten.reduce((values, change) => ({ ...values, ...change(values) }), stored)
          : this.current,
      );
      this.unwritten = [];
    };
    this.writer = new ThrottledWriter(WRITE_MILLISECONDS, write, (problem) =>
      store.warn(`Settings won't be remembered. ${problem}`),
    );
  }

  get values(): Readonly<Values> {
    return this.current;
  }

  /** `change` is called again when the record is written, so it must depend on nothing but its argument. */
  update(change: (values: Readonly<Values>) => Partial<Values>): void {
    this.current = { ...this.current, ...change(this.current) };
    this.unwritten.push(change);
    this.writer.schedule();
  }

  flush(): void {
    this.writer.flush();
  }
}
