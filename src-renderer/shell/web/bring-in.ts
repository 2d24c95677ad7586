import { WORK_FOLDER } from '../../../src-main/base/web-edition';
import { api } from '../../api/api';
import { useProjectStore } from '../../stores/project';
import { ask, confirm } from '../../ui/dialogs';
import { upload } from '../../ui/dialogs/web-files';
import type { NamedFiles } from '../../ui/drops';
import { notify } from '../../ui/notices';
import { showView } from '../../ui/views';

const isProgram = (name: string): boolean => /\.u?asm$/i.test(name);
const stemOf = (name: string): string => name.replace(/^\.+|\.\w+$/g, '') || 'Project';

/** A ZIP or a folder becomes a project of its own. Loose files may instead join the open one. */
export async function bringIn(files: NamedFiles): Promise<void> {
  const names = files.map(([name]) => name);
  if (names.length === 0) return;
  const [top] = names[0].split('/');
  const isWhole =
    names.every((name) => name.startsWith(`${top}/`)) || (names.length === 1 && /\.zip$/i.test(top));
  const project = useProjectStore();
  if (!isWhole && project.folder) {
    const choices = [`Add to ${project.title}`, 'Open as a new project', 'Cancel'];
    const choice = names.some(isProgram)
      ? await ask({ title: 'Where should the files go?', message: names.join(', '), choices })
      : 0;
    if (choice === 0) return addToProject(files);
    if (choice !== 1) return;
  }
  const folder = await upload(files);
  const name = stemOf(isWhole ? top : (names.find(isProgram) ?? top).replace(/.*\//, ''));
  await api.workspace.openCopy({ path: isWhole ? `${folder}/${top}` : folder, name, into: WORK_FOLDER });
  showView('lab');
}

export async function addToProject(files: NamedFiles): Promise<void> {
  if (files.length === 0) return;
  const path = await upload(files);
  const { existing } = await api.workspace.addFiles({ path });
  if (existing.length > 0) {
    const question = {
      title: `Replace ${existing.join(', ')}?`,
      message: 'What the project has under that name will be lost.',
    };
    if (!(await confirm({ ...question, action: 'Replace' }))) return;
    await api.workspace.addFiles({ path, force: true });
  }
  notify(`Added ${files.map(([name]) => name).join(', ')} to ${useProjectStore().title}.`);
}
