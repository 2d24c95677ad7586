import { onScopeDispose, shallowReactive } from 'vue';

/** Takes the files that are dropped while its view shows. In any other view, a drop opens a project. */
interface DropTaker {
  title: string;
  hint: string;
  take(files: File[]): unknown;
}

export const dropTakers = shallowReactive(new Map<string, DropTaker>());

export function useDrops(view: string, taker: DropTaker): void {
  dropTakers.set(view, taker);
  onScopeDispose(() => dropTakers.delete(view));
}

/** Each with its path, which starts with the name of the folder that it came in, if any. */
export type NamedFiles = [path: string, file: File][];

const MOST_DROPPED = 2000;

/** All that a drop holds, folders opened, but for hidden files. Call it before the event's handler first waits. */
export async function filesOfDrop({ dataTransfer }: DragEvent): Promise<NamedFiles> {
  const entries = [...(dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return [...(dataTransfer?.files ?? [])].map((file) => [file.name, file]);
  const files: NamedFiles = [];
  for (const entry of entries) {
    if (entries.length > MOST_DROPPED)
      throw new Error(`That is more than ${MOST_DROPPED} files. Drop the project's own folder.`);
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory) entries.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
    else
      files.push([
        entry.fullPath.slice(1),
        await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      ]);
  }
  return files;
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}
