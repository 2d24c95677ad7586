import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { orRefuse } from '../workspace/files';

/** The path of a file in a folder, whatever the case of its name. */
export function findFile(folder: string, name: string): string | undefined {
  const names = orRefuse('read', folder, () => readdirSync(folder));
  const found = names.includes(name) ? name : names.find((other) => other.toLowerCase() === name);
  return found && join(folder, found);
}
