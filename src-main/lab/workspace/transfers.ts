// Brings files in and takes them out, for a host whose user has no file manager for them.
import { zipSync } from 'fflate';
import { basename, join } from 'pathe';
import { Refusal } from '../../base/refusal';
import { readZipTree } from '../../coursework/zip-folder';
import type { Service } from '../../protocol/call';
import type { transferCalls } from '../../protocol/workspace';
import { isZipName } from '../../submission/zip';
import { contentsOfProject, WHOLE_FOLDER } from '../../workspace/copy-project';
import { readTree } from '../../workspace/folder-tree';
import { isSourceName, storedName } from '../../workspace/names';
import { writeInto, writeMissing, writeOutput } from '../../workspace/outputs';
import { kindAt } from '../../workspace/read-text';
import type { LabContext } from '../context';
import type { ProjectHistory } from './history';

export function createTransferService(
  { files, project }: LabContext,
  history: ProjectHistory,
): Service<typeof transferCalls> {
  return {
    openCopy({ path, name, into }) {
      const contents = isZipName(path)
        ? readZipTree(files, path, WHOLE_FOLDER)
        : readTree(files, path, WHOLE_FOLDER);
      if (![...contents.keys()].some((file) => isSourceName(file) && !file.includes('/')))
        throw new Refusal(
          `${name} holds no program. Choose .asm or .uasm files, or a folder or a ZIP that has them.`,
        );
      let folder = join(into, name);
      for (let number = 2; files.stat(folder); number++) folder = join(into, `${name} ${number}`);
      writeMissing(files, folder, Object.fromEntries(contents));
      history.openPath(folder);
    },

    addFiles({ path, force }) {
      const { folder } = project;
      if (!folder) throw new Refusal(`${project.title} has no folder yet. Save it first.`);
      const added = [...readTree(files, path, WHOLE_FOLDER)].map(
        ([name, bytes]) => [storedName(files, folder, name) ?? name, bytes] as const,
      );
      const existing = added.map(([name]) => name).filter((name) => files.stat(join(folder, name)));
      if (existing.length > 0 && !force) return { existing };
      writeInto(files, folder, Object.fromEntries(added));
      project.refresh();
      return { existing: [] };
    },

    exportCopy({ path, into }) {
      if (path !== undefined && kindAt(files, path) === 'file')
        return writeOutput(files, join(into, basename(path)), files.read(path, WHOLE_FOLDER.megabytes) ?? '');
      const isProject = path === undefined || files.resolve(path) === project.folder;
      const contents = isProject
        ? contentsOfProject(files, project.sources).contents
        : readTree(files, path, WHOLE_FOLDER);
      const name = (isProject ? project.title : basename(path)).replace(/[\\/:*?"<>|]/g, '-');
      writeOutput(files, join(into, `${name}.zip`), zipSync(Object.fromEntries(contents)));
    },
  };
}
