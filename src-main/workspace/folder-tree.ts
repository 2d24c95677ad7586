import { join } from 'pathe';
import { Refusal } from '../base/refusal';
import type { Files } from '../platform/files';

export interface TreeLimits {
  files: number;
  megabytes: number;
}

/** What systems and editors leave behind. */
export function isLitter(name: string): boolean {
  return /^\.|~$|^(__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);
}

/**
 * The files under a folder, by their paths in it. Leaves out litter, links to folders, and what `isWanted` declines,
 * which sees a folder's path with a slash at its end. Refuses past the limits, before it reads anything.
 */
export function readTree(
  files: Files,
  folder: string,
  limits: TreeLimits,
  isWanted: (path: string) => boolean = () => true,
): Map<string, Uint8Array> {
  const paths: string[] = [];
  const subfolders = [''];
  let bytes = 0;
  for (const subfolder of subfolders) {
    for (const { name, kind, isLink } of files.list(join(folder, subfolder))) {
      const path = subfolder + name;
      if (isLitter(name)) continue;
      if (kind === 'folder' && !isLink && isWanted(`${path}/`)) subfolders.push(`${path}/`);
      if (kind === 'file' && isWanted(path)) {
        paths.push(path);
        bytes += files.stat(join(folder, path))?.size ?? 0;
      }
      if (Math.max(paths.length, subfolders.length) > limits.files || bytes > limits.megabytes * 2 ** 20)
        throw new Refusal(`${folder} holds more than ${limits.files} files or ${limits.megabytes} MB.`);
    }
  }
  return new Map(
    paths.sort().map((path) => [path, files.read(join(folder, path), limits.megabytes) ?? new Uint8Array()]),
  );
}
