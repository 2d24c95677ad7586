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
const WHOLE_FOLDER = { files: 500, megabytes: 100 };

/**
 * Writes a project's files, with its unsaved text, into another folder. Writes none if one would replace a different
 * file. False if its folder holds too much to go along, so that only the sources did.
 */
export function copyProject(files: Files, sources: Sources, target: string): boolean {
  const { folder } = sources;
  const tree = folder
    ? unlessRefused(() =>
        readTree(files, folder, WHOLE_FOLDER, (path) => path !== `${relative(folder, target)}/`),
      )
    : new Map<string, Uint8Array>();
  for (const path of sources.list()) if (!tree?.has(path)) sources.has(sources.nameOf(path));

  const texts = sources.all.filter(({ readOnly }) => !readOnly);
  const contents = new Map([
    ...(tree ?? []),
    ...texts.map((source) => [source.path, sources.bytesOf(source)] as const),
  ]);
  for (const [path, bytes] of contents) {
    const isOutside = isAbsolute(path) || path.startsWith('../');
    const existing = storedName(files, target, path);
    if (!existing && isOutside)
      throw new Refusal(`${path} would lie outside ${target}. Choose another folder.`);
    if (!existing) continue;
    const there = isAbsolute(existing) ? existing : join(target, existing);
    const text = texts.find((source) => source.path === path)?.text;
    const isSame = unlessRefused(() =>
      text === undefined
        ? isEqual(files.read(there, WHOLE_FOLDER.megabytes), bytes)
        : readText(files, there)?.text === text,
    );
    if (!isSame) throw new Refusal(`${target} already has a different ${existing}. Choose another folder.`);
  }
  writeMissing(files, target, Object.fromEntries(contents));
  return tree !== undefined;
}
