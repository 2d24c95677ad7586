import isEqual from 'fast-deep-equal/es6';
import { isAbsolute, join, relative } from 'pathe';
import { Refusal, unlessRefused } from '../base/refusal';
import type { Files } from '../platform/files';
import { readTree } from './folder-tree';
import { storedName } from './names';
import { writeMissing } from './outputs';
import { readText } from './read-text';
import type { Sources } from './sources';

/** A folder that holds more, such as Downloads, is not the project's own. */
export const WHOLE_FOLDER = { files: 500, megabytes: 100 };

/** A project's files, with its unsaved text. If its folder holds too much, only the sources, and `isWhole` is false. */
export function contentsOfProject(
  files: Files,
  sources: Sources,
  isWanted?: (path: string) => boolean,
): { contents: Map<string, Uint8Array>; isWhole: boolean } {
  const { folder } = sources;
  const tree = folder
    ? unlessRefused(() => readTree(files, folder, WHOLE_FOLDER, isWanted))
    : new Map<string, Uint8Array>();
  for (const path of sources.list()) if (!tree?.has(path)) sources.has(sources.nameOf(path));
  const texts = sources.all
    .filter(({ readOnly }) => !readOnly)
    .map((source) => [source.path, sources.bytesOf(source)] as const);
  return { contents: new Map([...(tree ?? []), ...texts]), isWhole: tree !== undefined };
}

/** Writes `contentsOfProject` into another folder, or nothing if that would replace a different file. Gives `isWhole`. */
export function copyProject(files: Files, sources: Sources, target: string): boolean {
  const inside = `${relative(sources.folder ?? target, target)}/`;
  const { contents, isWhole } = contentsOfProject(files, sources, (path) => path !== inside);
  for (const [path, bytes] of contents) {
    const isOutside = isAbsolute(path) || path.startsWith('../');
    const existing = storedName(files, target, path);
    if (!existing && isOutside)
      throw new Refusal(`${path} would lie outside ${target}. Choose another folder.`);
    if (!existing) continue;
    const there = isAbsolute(existing) ? existing : join(target, existing);
    const text = sources.all.find((source) => source.path === path)?.text;
    const isSame = unlessRefused(() =>
      text === undefined
        ? isEqual(files.read(there, WHOLE_FOLDER.megabytes), bytes)
        : readText(files, there)?.text === text,
    );
    if (!isSame) throw new Refusal(`${target} already has a different ${existing}. Choose another folder.`);
  }
  writeMissing(files, target, Object.fromEntries(contents));
  return isWhole;
}
