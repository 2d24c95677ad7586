// Reads ZIPs that anyone may have made. Nothing is unpacked to disk, and nothing larger than the caller allows.
import { statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { buf as crc32 } from 'crc-32';
import { getFileNameLowLevel, openPromise } from 'yauzl';
import type { Entry, ZipFile } from 'yauzl';
import { isRefusal, Refusal } from '../base/refusal';
import { orRefuse } from '../workspace/files';
import { pathOnDisk } from './path-on-disk';

const MOST_ENTRIES = 5000;

export interface ArchivedFile {
  /** With forward slashes, and otherwise as the ZIP has it: it may well lead outside. */
  path: string;
  /** Unpacked, as the ZIP claims. `read` refuses a file that turns out larger. */
  bytes: number;
  read(mostMegabytes: number): Promise<Buffer>;
}

/** Hands the files of a ZIP to `use`, and then closes it. Any trouble with the ZIP is a refusal. */
export async function withArchive<Result>(
  zipPath: string,
  use: (files: ArchivedFile[]) => Promise<Result>,
): Promise<Result> {
  const path = orRefuse('read', zipPath, () => pathOnDisk(zipPath));
  if (!orRefuse('read', zipPath, () => statSync(path)).isFile())
    throw new Refusal(`${zipPath} is not a file.`);
  // The library hands the path to fs.open, which takes bytes too.
  const zip = await orRefuseDamage(openPromise(path as string, { autoClose: false, decodeStrings: false }));
  try {
    return await use(await orRefuseDamage(listFiles(zip)));
  } finally {
    zip.close();
  }
}

async function listFiles(zip: ZipFile): Promise<ArchivedFile[]> {
  if (zip.entryCount > MOST_ENTRIES) {
    throw new Refusal(`The ZIP holds ${zip.entryCount} files, and at most ${MOST_ENTRIES} are read.`);
  }
  const files: ArchivedFile[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = getFileNameLowLevel(
      entry.generalPurposeBitFlag,
      entry.fileNameRaw,
      entry.extraFields,
      false,
    );
    // The name gets printed, and must not steer a terminal.
    const path = name.replace(/\p{Cc}/gu, '?');
    if (path.endsWith('/')) continue;
    const read = (mostMegabytes: number): Promise<Buffer> =>
      orRefuseDamage(readEntry(zip, entry, path, mostMegabytes));
    files.push({ path: path.replace(/^(\.\/)+/, ''), bytes: entry.uncompressedSize, read });
  }
  return files;
}

async function readEntry(zip: ZipFile, entry: Entry, path: string, mostMegabytes: number): Promise<Buffer> {
  const megabytes = Math.max(entry.uncompressedSize, entry.compressedSize) / 2 ** 20;
  if (megabytes > mostMegabytes) {
    throw new Refusal(
      `${path} is too large: it unpacks to ${Math.ceil(megabytes)} MB, and at most ${mostMegabytes} MB are read.`,
    );
  }
  if (entry.isEncrypted()) throw new Refusal(`${path} is locked with a password.`);
  if (!entry.canDecodeFileData())
    throw new Refusal(`${path} is compressed by an unusual method. Unpack the ZIP, and check the folder.`);
  const content = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(content) >>> 0 !== entry.crc32) throw new Error(`the checksum of ${path} is wrong`);
  return content;
}

async function orRefuseDamage<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (isRefusal(error)) throw error;
    const reason = (error as Error).message.replace(/\.$/, '');
    throw new Refusal(
      reason.startsWith('End of central directory')
        ? 'The ZIP is empty or cut short, or is another kind of archive that was renamed.'
        : `The ZIP is damaged (${reason}).`,
    );
  }
}
