import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Refusal } from '../base/refusal';
import { orRefuse, unlessRefused } from './files';

/** Decides which files the lab may touch: those under `root`, or all of the user's if there is none. */
export class Paths {
  readonly root: string | undefined;

  constructor(root?: string) {
    this.root = root && orRefuse('open', root, () => realpathSync.native(root));
  }

  /** The real path, with links followed. It need not exist yet. Refuses one that leads out of the root. */
  check(path: string): string {
    const real = orRefuse('open', path, () => followLinks(resolve(this.root ?? '', path)));
    if (this.root && !isInside(this.root, real)) {
      throw new Refusal(`${path} leads outside ${this.root}, the folder that Beta Lab was started on.`);
    }
    return real;
  }

  allows(path: string): boolean {
    return unlessRefused(() => this.check(path)) !== undefined;
  }
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

function followLinks(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync.native(path);
  // Writing through such a link would create its target, wherever that is.
  if (lstatSync(path, { throwIfNoEntry: false })) throw new Error('it is a link that leads nowhere');
  return join(followLinks(dirname(path)), basename(path));
}
