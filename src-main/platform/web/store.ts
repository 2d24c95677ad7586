import type { TextStore } from '../store';
import type { Database } from './database';

export class WebStore implements TextStore {
  constructor(private readonly database: Database) {}

  read(key: string): string | undefined {
    return this.database.contents.store.get(key)?.text;
  }

  write(key: string, text: string): void {
    const entry = { text, writtenAt: Date.now() };
    this.database.contents.store.set(key, entry);
    this.database.set('store', key, entry);
  }

  remove(key: string): void {
    this.database.contents.store.delete(key);
    this.database.set('store', key, undefined);
  }

  keys(group: string): string[] {
    return [...this.database.contents.store]
      .filter(([key]) => key.startsWith(`${group}/`))
      .sort(([, a], [, b]) => b.writtenAt - a.writtenAt)
      .map(([key]) => key);
  }

  setAside(key: string): string {
    const aside = `unreadable/${key}.${Date.now()}`;
    this.write(aside, this.read(key) ?? '');
    this.remove(key);
    return aside;
  }
}
