import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal } from '../../base/refusal';
import { writeAtomically } from '../../workspace/atomic-write';
import { orRefuse } from '../../workspace/files';

/** Writes an export, but never over one of the sources that it was made from, under whatever name. */
export function writeExport(
  path: string,
  content: Uint8Array | string,
  { folder, files }: { folder: string | undefined; files: string[] },
): void {
  const target = identityOf(path);
  const source = target && folder && files.find((name) => identityOf(resolve(folder, name)) === target);
  if (source) throw new Refusal(`That would overwrite the source ${source}. Choose another name.`);
  writeAtomically(path, content);
}

function identityOf(path: string): string | undefined {
  const stats = orRefuse('write', path, () => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return stats && `${stats.dev}:${stats.ino}`;
}
