// A class that comes from no platform: a ZIP, a folder of loose files or one source for each team.
import { requiredSources, type HandInRules } from '../../submission/rules';
import { isOwnSource } from '../../submission/submission';
import { isZipName } from '../../submission/zip';
import type { StoredFile, Upload } from './upload';

/** The folders above a file, the outermost first, each with its final slash. */
function foldersAbove({ path }: StoredFile): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

export function readPlain(
  stored: StoredFile[],
  rules: HandInRules,
): { uploads: Upload[]; rest: StoredFile[] } {
  const folders = teamFolders(stored, rules);
  const uploads = new Map<string, Upload>();
  const rest: StoredFile[] = [];
  for (const file of stored) {
    const folder = foldersAbove(file).find((above) => folders.has(above));
    const isSolution = isOwnSource(file, rules) && requiredSources(rules).length === 1;
    if (!folder && !isZipName(file.path) && !isSolution) {
      rest.push(file);
      continue;
    }
    const name = folder?.slice(0, -1) ?? file.path;
    const upload = uploads.get(name) ?? { name, accounts: [], files: [] };
    uploads.set(name, upload);
    upload.files.push({
      name: file.path.slice(folder?.length ?? file.path.lastIndexOf('/') + 1),
      stored: file,
    });
  }
  return { uploads: [...uploads.values()], rest };
}

/**
 * A folder is a team's if it has a file by the name that is asked for, or just one source, and is not a folder of
 * ZIPs. So is the folder above it, if that leads to no other team and has files of its own, such as a report.
 */
function teamFolders(stored: StoredFile[], rules: HandInRules): Set<string> {
  const wanted = requiredSources(rules).map((name) => name.toLowerCase());
  const contents = new Map<string, string[]>();
  const zipCounts = new Map<string, number>();
  for (const file of stored) {
    const folders = foldersAbove(file);
    const folder = folders.at(-1);
    if (!folder) continue;
    if (!contents.has(folder)) contents.set(folder, []);
    contents.get(folder)?.push(file.path.slice(folder.length));
    if (isZipName(file.path))
      for (const above of folders) zipCounts.set(above, (zipCounts.get(above) ?? 0) + 1);
  }
  const withSolution = [...contents].flatMap(([folder, names]) => {
    const isTeam =
      names.some((name) => wanted.includes(name.toLowerCase())) ||
      (names.filter((path) => isOwnSource({ path }, rules)).length === 1 && !zipCounts.has(folder));
    return isTeam && (zipCounts.get(folder) ?? 0) <= 1 ? folder : [];
  });

  const parentOf = (folder: string): string => folder.replace(/[^/]*\/$/, '');
  const solutionCounts = new Map<string, number>();
  for (const folder of withSolution) {
    for (let above = parentOf(folder); above; above = parentOf(above))
      solutionCounts.set(above, (solutionCounts.get(above) ?? 0) + 1);
  }
  return new Set(
    withSolution.map((folder) => {
      const parent = parentOf(folder);
      return solutionCounts.get(parent) === 1 && contents.has(parent) && !zipCounts.has(parent)
        ? parent
        : folder;
    }),
  );
}
