// All that the web edition keeps, in IndexedDB. It is read once at the start, and written behind each change.
import { openDB } from 'idb';
import type { IDBPDatabase } from 'idb';
import type { StorageTrouble } from '../../base/web-edition';
import type { FileOrFolder } from './files';

const VERSION = 1;
const RETRY_MILLISECONDS = 5000;
/** The key, in `tabs`, of the one tab that may write. */
const WRITER = 'writer';

/** What each table holds, by path or by key. */
export interface Tables {
  files: FileOrFolder;
  store: { text: string; writtenAt: number };
  folders: FileSystemDirectoryHandle;
}
type TableName = keyof Tables;
export type TableContents = { [Name in TableName]: Map<string, Tables[Name]> };
const TABLE_NAMES: TableName[] = ['files', 'store', 'folders'];

interface Change {
  table: TableName;
  key: string;
  value: unknown;
}

export class Database {
  readonly contents: TableContents = { files: new Map(), store: new Map(), folders: new Map() };
  private connection: IDBPDatabase | undefined;
  private readonly tab = Math.random();
  private readonly unwritten = new Map<string, Change>();
  private writing: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** @param onTrouble Is given nothing once all is kept again. */
  constructor(private readonly onTrouble: (trouble?: StorageTrouble) => void) {}

  get isOpen(): boolean {
    return this.connection !== undefined;
  }

  /** Reads everything, and makes this tab the one that writes. If that fails, the lab works in memory alone. */
  async open(name: string): Promise<void> {
    try {
      const connection = await openDB(name, VERSION, {
        upgrade: (created) => [...TABLE_NAMES, 'tabs'].forEach((table) => created.createObjectStore(table)),
        // A later Beta Lab, or the user's clearing of the site's data, waits for this.
        blocking: () => connection.close(),
      });
      const transaction = connection.transaction([...TABLE_NAMES, 'tabs'], 'readwrite');
      const read = async (table: TableName): Promise<void> => {
        const store = transaction.objectStore(table);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
        keys.forEach((key, index) => this.contents[table].set(String(key), values[index]));
      };
      await Promise.all([
        ...TABLE_NAMES.map(read),
        transaction.objectStore('tabs').put(this.tab, WRITER),
        transaction.done,
      ]);
      this.connection = connection;
    } catch (error) {
      this.onTrouble(troubleOf(error));
    }
  }

  /** Undefined removes the entry. All that is set in one go is written in one transaction. */
  set<Name extends TableName>(table: Name, key: string, value: Tables[Name] | undefined): void {
    this.unwritten.set(`${table} ${key}`, { table, key, value });
    this.writeIn(0);
  }

  /** Says whether all changes so far are kept. */
  async flush(): Promise<boolean> {
    clearTimeout(this.timer);
    await (this.writing = this.writing.then(() => this.writeAll()));
    return this.unwritten.size === 0;
  }

  private writeIn(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), milliseconds);
  }

  private async writeAll(): Promise<void> {
    const changes = [...this.unwritten.values()];
    if (!this.connection || changes.length === 0) return;
    let trouble = await this.write(changes);
    if (trouble === 'full') {
      // One large file must not keep the typing out. A draft is dropped only once the file that it was saved to is in.
      const isDropped = ({ table, value }: Change): boolean => table === 'store' && value === undefined;
      const ordered = changes
        .filter((change) => !isDropped(change))
        .sort((a, b) => Number(b.value === undefined) - Number(a.value === undefined));
      const troubles: (StorageTrouble | undefined)[] = [];
      for (const change of ordered) troubles.push(await this.write([change]));
      trouble = troubles.find(Boolean) ?? (await this.write(changes.filter(isDropped)));
    }
    this.onTrouble(trouble);
    if (trouble && trouble !== 'replaced') this.writeIn(RETRY_MILLISECONDS);
  }

  private async write(changes: Change[]): Promise<StorageTrouble | undefined> {
    try {
      const transaction = (this.connection as IDBPDatabase).transaction(
        [...TABLE_NAMES, 'tabs'],
        'readwrite',
        { durability: 'strict' },
      );
      const writeIfOurs = async (): Promise<boolean> => {
        if ((await transaction.objectStore('tabs').get(WRITER)) !== this.tab) return false;
        await Promise.all(
          changes.map(({ table, key, value }) =>
            value === undefined
              ? transaction.objectStore(table).delete(key)
              : transaction.objectStore(table).put(value, key),
          ),
        );
        return true;
      };
      const [isOurs] = await Promise.all([writeIfOurs(), transaction.done]);
      if (!isOurs) return 'replaced';
    } catch (error) {
      return troubleOf(error);
    }
    for (const change of changes) {
      const name = `${change.table} ${change.key}`;
      if (this.unwritten.get(name) === change) this.unwritten.delete(name);
    }
    return undefined;
  }
}

function troubleOf(error: unknown): StorageTrouble {
  const { name } = error as DOMException;
  if (name === 'VersionError') return 'newer';
  return name === 'QuotaExceededError' ? 'full' : 'refused';
}
