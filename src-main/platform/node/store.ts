import envPaths from 'env-paths';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { TextStore } from '../store';
import { writeAtomically } from './atomic-write';
import { whileHeld } from './held-files';
import { orRefuse } from './refusals';

const ENDING = '.json';

/** Where settings and drafts are kept. */
export function dataFolder(): string {
  return resolve(process.env.BETALAB_DATA || envPaths('beta-lab', { suffix: '' }).data);
}

/** A file for each key, in a folder that only the user can read. */
export class NodeStore implements TextStore {
  constructor(private readonly folder: string = dataFolder()) {}

  read(key: string): string | undefined {
    const path = this.pathOf(key);
    return fs.existsSync(path) ? orRefuse('read', path, () => fs.readFileSync(path, 'utf8')) : undefined;
  }

  write(key: string, text: string): void {
    const path = this.pathOf(key);
    orRefuse('write', path, () => {
      fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeAtomically(path, text);
    });
  }

  remove(key: string): void {
    const path = this.pathOf(key);
    if (fs.existsSync(path)) orRefuse('remove', path, () => whileHeld(() => fs.rmSync(path)));
  }

  keys(group: string): string[] {
    const modified = (key: string): number =>
      fs.statSync(this.pathOf(key), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    try {
      return fs
        .readdirSync(join(this.folder, group))
        .flatMap((name) => (name.endsWith(ENDING) ? `${group}/${basename(name, ENDING)}` : []))
        .sort((a, b) => modified(b) - modified(a));
    } catch {
      return [];
    }
  }

  setAside(key: string): string {
    const path = this.pathOf(key);
    const aside = `${path}.${Date.now()}.unreadable`;
    orRefuse('rename', path, () => fs.renameSync(path, aside));
    return aside;
  }

  private pathOf(key: string): string {
    return join(this.folder, key + ENDING);
  }
}
