import { Refusal } from '../base/refusal';
import type { Files } from '../platform/files';
import { listZip, sourceOfFile, unpack } from '../submission/zip';
import { isLitter } from '../workspace/folder-tree';
import type { TreeLimits } from '../workspace/folder-tree';

/** A ZIP's files as `readTree` gives a folder's. A folder that holds all the others is left out of their paths. */
export function readZipTree(files: Files, path: string, limits: TreeLimits): Map<string, Uint8Array> {
  const source = sourceOfFile(files, path);
  // A Mac's ZIP has a piece of litter for each file. A name with `..` in it is litter too.
  const entries = listZip(source, 2 * limits.files).filter((entry) => !entry.path.split('/').some(isLitter));
  if (entries.reduce((sum, { size }) => sum + size, 0) > limits.megabytes * 2 ** 20)
    throw new Refusal(`${path} unpacks to more than ${limits.megabytes} MB.`);
  const stray = entries.find((entry) => /^\/|\/\/|:/.test(entry.path));
  if (stray) throw new Refusal(`${path} holds a name that leads outside it: ${stray.path}.`);

  let prefix = entries.at(0)?.path.replace(/[^/]*$/, '') ?? '';
  while (!entries.every((entry) => entry.path.startsWith(prefix))) prefix = prefix.replace(/[^/]*\/$/, '');
  return new Map(
    entries.map((entry) => [entry.path.slice(prefix.length), unpack(source, entry, limits.megabytes)]),
  );
}
