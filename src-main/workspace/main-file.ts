// The one rule for what opens, in the window and on the command line.
import { basename, dirname, join } from 'pathe';
import { Refusal, unlessRefused } from '../base/refusal';
import { assemble, LIBRARY_NAME } from '../beta/assembler/assemble';
import type { Files } from '../platform/files';
import { OVERLAY_NAME } from './file-roles';
import { findName, isCompanionName, isSameName, isSourceName } from './names';
import type { FolderOrigin, Origin } from './origin';
import { kindAt } from './read-text';
import type { Sources } from './sources';

/** By custom, the file that includes the others. */
const USUAL_MAIN_FILE = 'main.asm';

/** A project's sources, with the roles that its assignment gives them, and whatever else the caller keeps with them. */
interface Opened {
  sources: Sources;
}

interface LocatedProject extends FolderOrigin {
  /** The file to show, if one was named. */
  firstFile?: string;
}

/** Decides what to run when the user opens `path`, and which file to show. `known` are the projects opened before. */
export function locateProject<Project extends Opened>(
  files: Files,
  path: string,
  open: (origin: Origin) => Project,
  known: readonly FolderOrigin[] = [],
): LocatedProject & Project {
  const { folder, project, name } = placeOf(files, path, open);
  const { sources } = project;
  if (name?.toLowerCase().endsWith('.zip')) {
    throw new Refusal(
      `${name} is a ZIP. Unpack it or, for a hand-out, choose File, Start an assignment, or use "betalab new DIR -a ${name}".`,
    );
  }
  const named = name === undefined ? undefined : sources.get(sources.nameOf(name));
  const remembered = known.find((other) => other.folder === folder)?.mainFile;
  const chosen =
    remembered && unlessRefused(() => sources.read(remembered)) !== undefined ? remembered : undefined;

  if (!named || isCompanionName(basename(named.path))) {
    const mainFile = chosen ?? defaultMainFile(sources);
    if (mainFile) return { ...project, folder, mainFile, firstFile: named?.name };
    throw new Refusal(
      `${folder} has no .asm or .uasm file. To start one there, choose File, Start an assignment, or use "betalab new".`,
    );
  }

  const { roles } = sources;
  const isHandedIn = roles?.handIn.some((other) => isSameName(other, basename(named.path)));
  const includer = [chosen, roles?.main ?? findName(sources.list(), USUAL_MAIN_FILE)].find(
    (main) => main && (sources.find(main) === named || includedBy(main, sources).includes(named.name)),
  );
  const mainFile = includer ?? (isHandedIn ? roles?.main : undefined) ?? named.name;
  return { ...project, folder, mainFile, firstFile: named.name };
}

/** The assignment's main file, or else a file that includes others rather than one that is there to be included. */
export function defaultMainFile(sources: Sources): string | undefined {
  const main = sources.roles?.main;
  if (main && unlessRefused(() => sources.read(main)) !== undefined) return main;
  const programs = sources.list().filter((name) => isSourceName(name) && !isSameName(name, LIBRARY_NAME));
  return (
    findName(programs, USUAL_MAIN_FILE) ??
    programs.find((name) => includedBy(name, sources).length > 1) ??
    programs[0]
  );
}

/** The project that a path belongs to, and the file in it that the path names. */
function placeOf<Project extends Opened>(
  files: Files,
  path: string,
  open: (origin: Origin) => Project,
): { folder: string; project: Project; name?: string } {
  const name = kindAt(files, path) === 'folder' ? undefined : basename(path);
  // A file that is a link stays with the files beside the link.
  const folder = files.resolve(name === undefined ? path : dirname(path));
  const project = open({ folder, mainFile: '' });
  const parent = unlessRefused(() => files.resolve(join(folder, '..')));
  if (!parent || !isSameName(basename(folder), OVERLAY_NAME)) return { folder, project, name };
  const around = open({ folder: parent, mainFile: '' });
  const overlay = around.sources.roles?.overlay;
  return overlay
    ? { folder: parent, project: around, name: name && overlay + name }
    : { folder, project, name };
}

/** The files that `mainFile` is made of, itself too. */
function includedBy(mainFile: string, sources: Sources): string[] {
  return unlessRefused(() => assemble(mainFile, sources.read, sources.roles).files) ?? [];
}
