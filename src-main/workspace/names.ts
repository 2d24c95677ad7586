// Windows and macOS take `Perfect_Maze.asm` for `perfect_maze.asm`. So does Beta Lab, on every system.
import { isAbsolute, join } from 'pathe';
import { unlessRefused } from '../base/refusal';
import type { Files } from '../platform/files';

export function isSourceName(name: string): boolean {
  return /^[^.].*\.u?asm$/i.test(name);
}

/** A file that is read or edited beside a program: a hand-out in C, a manifest, a statement or a walkthrough. */
export function isCompanionName(name: string): boolean {
  return /^[^.].*\.(c|ya?ml|md)$/i.test(name);
}

/** macOS also stores an accent as a character of its own. */
function folded(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export function isSameName(first: string, second: string): boolean {
  return folded(first) === folded(second);
}

/** `wanted` itself if it is among `names`, or else one that differs from it only by case. */
export function findName(names: readonly string[], wanted: string): string | undefined {
  return names.includes(wanted) ? wanted : names.filter((name) => isSameName(name, wanted)).sort()[0];
}

/** A path within `folder` as the disk spells it, or undefined if there is no such file. */
export function storedName(files: Files, folder: string, name: string): string | undefined {
  const parts: string[] = [];
  for (const part of isAbsolute(name) ? [] : name.split('/')) {
    const entries = unlessRefused(() => files.list(join(folder, ...parts))) ?? [];
    parts.push(
      findName(
        entries.map((entry) => entry.name),
        part,
      ) ?? part,
    );
  }
  const found = parts.join('/') || name;
  return files.stat(isAbsolute(found) ? found : join(folder, found)) && found;
}
