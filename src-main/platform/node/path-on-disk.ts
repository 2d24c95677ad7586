import { readdirSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';

/**
 * The path by which a listed file can be opened. On Linux, `unzip` leaves the accents of a Windows export in their
 * old code page, and such a name does not survive being a string. Follows no link from that name on.
 */
export function pathOnDisk(path: string): string | Buffer {
  if (!path.includes('\uFFFD')) return path;
  const folder = pathOnDisk(dirname(path));
  const matches = readdirSync(folder, { encoding: 'buffer', withFileTypes: true }).filter(
    (entry) => !entry.isSymbolicLink() && entry.name.toString() === basename(path),
  );
  if (matches.length !== 1) throw new Error('its name is not in UTF-8, so rename it');
  return Buffer.concat([Buffer.from(folder), Buffer.from(sep), matches[0].name]);
}
