/** What is at a path, with links followed. `other` is a device, a pipe or a link that leads nowhere. */
export type FileKind = 'file' | 'folder' | 'other';

export interface FileFacts {
  kind: FileKind;
  size: number;
  /** The same for every path that leads to this very file. */
  identity: string;
}

export interface FolderEntry {
  name: string;
  kind: FileKind;
  isLink: boolean;
}

export interface WriteOptions {
  /** It can be made again, so it need not be on the disk before the call returns. A thousand such waits add up. */
  isDerived?: boolean;
}

export type BytePieces = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/**
 * The user's files. Any trouble is a `Refusal` that names the path, and so is a path that leads out of `root`.
 * Paths may be written with forward slashes on every system.
 */
export interface Files {
  /** The folder that these files are confined to, if any. Relative paths start there. */
  readonly root: string | undefined;
  /** The absolute path, with links followed, as the system spells it. It need not exist yet. */
  resolve(path: string): string;
  /** Undefined if nothing is there. */
  stat(path: string): FileFacts | undefined;
  list(folder: string): FolderEntry[];

  /** Undefined if there is no such file. */
  read(path: string, mostMegabytes: number): Uint8Array | undefined;
  /** The bytes from `start` up to `end`, or up to the end of the file. */
  readRange(path: string, start: number, end: number): Uint8Array;

  /** Leaves either the old content or all of the new. Whether it may be replaced is for `workspace/outputs` to say. */
  write(path: string, content: Uint8Array | string, options?: WriteOptions): void;
  /** Like `write`, for content that takes long to make: `produce` passes `temporary` to `stream`, on any thread. */
  fill(path: string, produce: (temporary: string) => Promise<void>): Promise<void>;
  stream(temporary: string, pieces: BytePieces): Promise<void>;
  /** Makes the folders above it too. One that is there already is no trouble. */
  makeFolder(path: string): void;
  remove(path: string): void;

  /** Calls `onChange` when something in the folder may have changed, until the returned function is called. */
  watch(folder: string, onChange: () => void): () => void;
}
