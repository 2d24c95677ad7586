import isEqual from 'fast-deep-equal/es6';
import { join } from 'pathe';
import { allowedFiles } from '../../assignment/assignment';
import { ASSIGNMENT_LIMITS } from '../../assignment/limits';
import { assignmentOrRefuse } from '../../assignment/read';
import { refusalIn } from '../../base/refusal';
import { readZipTree } from '../../coursework/zip-folder';
import { WHOLE_FOLDER } from '../../workspace/copy-project';
import { storedName } from '../../workspace/names';
import { filesInTheWay, writeOutputs } from '../../workspace/outputs';
import type { LabContext } from '../context';

/** A hand-out that the host offers, as a site does. The student's folder follows the lecturer's corrections of it. */
export interface OfferedHandout {
  title: string;
  zip: string;
  folder: string;
}

/** Writes or renews the student's folder. The files to hand in, and all that the student has changed, stay as they are. */
export function renewFolder({ files, notify }: LabContext, { title, zip, folder }: OfferedHandout): void {
  const contents = readZipTree(files, zip, ASSIGNMENT_LIMITS);
  const assignment = assignmentOrRefuse(contents);
  const isOwnWork = (name: string): boolean =>
    allowedFiles(assignment).includes(name) && storedName(files, folder, name) !== undefined;
  const differing = [...contents].filter(
    ([name, bytes]) =>
      !isOwnWork(name) && !isEqual(files.read(join(folder, name), WHOLE_FOLDER.megabytes), bytes),
  );
  const edited = filesInTheWay(
    files,
    folder,
    differing.map(([name]) => name),
  );
  const renewed = differing.filter(([name]) => !edited.includes(name));
  if (renewed.length === 0) return;
  const isUpdate = files.stat(folder) !== undefined;
  writeOutputs(files, folder, Object.fromEntries(renewed));
  const kept = edited.length > 0 ? `, and so is your changed ${edited.join(', ')}` : '';
  if (isUpdate)
    notify('warning', `The hand-out of ${title} has been updated. Your solution is as you left it${kept}.`);
}

/** Renews the folders that have been started. If the first hand-out has none yet, writes it, and answers with it. */
export function renewFolders(context: LabContext, handouts: OfferedHandout[]): string | undefined {
  const { files, notify } = context;
  const fresh = handouts.slice(0, 1).find(({ folder }) => !files.stat(folder));
  for (const handout of handouts.filter((other) => other === fresh || files.stat(other.folder))) {
    if (refusalIn(() => renewFolder(context, handout))) {
      notify(
        'warning',
        `The hand-out of ${handout.title} could not be loaded. Reload the page when you are online.`,
      );
    }
  }
  return fresh && files.stat(fresh.folder) && fresh.folder;
}
