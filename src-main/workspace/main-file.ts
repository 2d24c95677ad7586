import { basename, dirname } from 'pathe';
import { assemble, LIBRARY_NAME } from '../beta/assembler/assemble';
import { Refusal, unlessRefused } from '../base/refusal';
import { MAIN_FILE, STUDENT_FILE } from '../grading/assignment-files';
import type { Files } from '../platform/files';
import type { FolderOrigin } from './origin';
import { kindAt } from './read-text';
import { isSourceName, Sources } from './sources';

/** Decides what to run when the user opens `path`, and which file to show. `known` are the projects opened before. */
export function locateProject(
  path: string,
  files: Files,
  known: readonly FolderOrigin[],
): FolderOrigin & { firstFile?: string } {
  const real = files.resolve(path);
  const isFolder = kindAt(files, path) === 'folder';
  // A file that is a link stays with the files beside the link.
  const folder = isFolder ? real : files.resolve(dirname(path));
  const sources = new Sources({ folder, mainFile: '' }, files);
  const names = sources.list().filter(isSourceName);
  const chosen = known.find(
    (project) => project.folder === folder && names.includes(project.mainFile),
  )?.mainFile;

  if (isFolder) {
    const mainFile = chosen ?? defaultMainFile(sources);
    if (!mainFile)
      throw new Refusal(
        `${folder} has no .asm or .uasm file. To start one there, choose File, New maze project.`,
      );
    return { folder, mainFile };
  }

  const name = basename(path);
  sources.get(name);
  // The C hand-out is there to be read beside the assembly.
  if (name.endsWith('.c')) return { ...locateProject(folder, files, known), firstFile: name };
  const includer = [chosen, MAIN_FILE].find(
    (main) => main && names.includes(main) && includedBy(main, sources).includes(name),
  );
  const isSolution = name.toLowerCase() === STUDENT_FILE && sources.find(STUDENT_FILE) !== undefined;
  return {
    folder,
    mainFile: includer ?? (isSolution ? MAIN_FILE : name),
    firstFile: isSolution ? STUDENT_FILE : name,
  };
}

/** The assignment's main file, or else a file that includes others rather than one that is there to be included. */
export function defaultMainFile(sources: Sources): string | undefined {
  const names = sources.list().filter(isSourceName);
  if (names.includes(MAIN_FILE) || names.includes(STUDENT_FILE)) return MAIN_FILE;
  const programs = names.filter((name) => name !== LIBRARY_NAME);
  return programs.find((name) => includedBy(name, sources).length > 1) ?? programs[0];
}

/** The files that `mainFile` is made of, itself too. */
function includedBy(mainFile: string, sources: Sources): string[] {
  return unlessRefused(() => assemble(mainFile, (name) => sources.find(name)?.text).files) ?? [];
}
