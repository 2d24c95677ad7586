import { computedAsync } from '@vueuse/core';
import { WORK_FOLDER } from '../../src-main/base/web-edition';
import type { RecentProject } from '../../src-main/protocol/workspace';
import { api } from '../api/api';
import { useCommands, inMenu, type BareCommand } from '../ui/commands';
import { isDesktop, webHost } from '../api/connection';
import { askText, choosePath, confirm, openDialog } from '../ui/dialogs';
import { pickFiles } from '../ui/dialogs/web-files';
import { saveInto, saveProject } from '../stores/saving';
import { showView } from '../ui/views';
import { useProjectStore } from '../stores/project';
import StartDialog, { type StartChoice } from './StartDialog.vue';
import { bringIn } from './web/bring-in';

const SOURCE_EXTENSIONS = ['asm', 'uasm'];

/** The File menu. */
export function useProjectCommands(): void {
  const project = useProjectStore();
  const recent = computedAsync(async () => (project.id ? api.workspace.recent() : []), []);
  const active = (): { projectId: number; name: string } => ({
    projectId: project.id,
    name: project.activeFile,
  });

  async function newFile(): Promise<void> {
    const projectId = project.id;
    const typed = await askText({ title: 'New file', label: 'Name', action: 'Create' });
    if (!typed) return;
    const name = typed.includes('.') ? typed : `${typed}.asm`;
    await api.workspace.newFile({ projectId, name });
    await project.reveal({ file: name, line: 1 });
  }

  async function revert(): Promise<void> {
    const file = active();
    const question = { title: `Revert ${file.name}?`, message: 'Its unsaved changes will be dropped.' };
    if (await confirm({ ...question, action: 'Revert' })) await api.workspace.revert(file);
  }

  const fileCommands = (): BareCommand[] => [
    { id: 'new.project', title: 'Start an assignment…', run: startAssignment },
    { id: 'new.assignment', title: 'Write a new assignment…', run: newAssignment },
    // A browser keeps this key for itself.
    { id: 'new.file', title: 'New file…', keys: isDesktop ? 'Mod+N' : [], run: newFile },
    { id: 'open.file', title: 'Open file…', keys: 'Mod+O', run: () => open('open') },
    { id: 'open.folder', title: 'Open folder…', keys: 'Mod+Shift+O', run: () => open('folder') },
    ...recent.value.map((entry) => ({
      id: `open.recent.${entry.key}`,
      title: describeRecent(entry),
      submenu: { id: 'openRecent', title: 'Open recent' },
      run: () => inLab(api.workspace.openRecent({ key: entry.key })),
    })),
    ...[...project.files.map(({ name }) => name), ...project.otherFiles].map((name) => ({
      id: `source.show.${name}`,
      title: name,
      submenu: { id: 'goToFile', title: 'Go to file' },
      run: () => inLab(project.show(name)),
    })),
    {
      id: 'source.setMain',
      title: 'Use this file as the main file',
      enabled: () => project.activeFile !== project.mainFile,
      run: () => api.workspace.setMainFile(active()),
    },
    {
      id: 'save.all',
      title: project.folder ? 'Save' : 'Save into a folder…',
      keys: 'Mod+S',
      run: saveProject,
    },
    ...(project.folder ? [{ id: 'save.into', title: 'Save into another folder…', run: saveInto }] : []),
    {
      id: 'save.revert',
      title: 'Revert file…',
      enabled: () => project.file(project.activeFile)?.unsaved ?? false,
      run: revert,
    },
  ];
  useCommands(() => inMenu('file', fileCommands()));
}

async function inLab(opening: Promise<unknown>): Promise<void> {
  await opening;
  showView('lab');
}

async function open(kind: 'open' | 'folder'): Promise<void> {
  if (webHost && kind === 'open') return bringIn(await pickFiles());
  const title = kind === 'open' ? 'Open a file' : 'Open a folder';
  const path = await choosePath({ kind, title, extensions: SOURCE_EXTENSIONS });
  if (path) await inLab(api.workspace.open({ path }));
}

async function startAssignment(): Promise<void> {
  const shipped = await api.workspace.shippedAssignments();
  const choice = await openDialog<StartChoice>(StartDialog, { shipped });
  if (choice === 'folder') return open('folder');
  if (webHost && choice) {
    if (choice === 'zip') return bringIn(await pickFiles({ extensions: ['zip'] }));
    const path =
      shipped.find(({ name }) => name === choice.shipped)?.folder ?? `${WORK_FOLDER}/${choice.shipped}`;
    return inLab(api.workspace.newProject({ path, assignment: choice.shipped }));
  }
  const assignment =
    choice === 'zip'
      ? await choosePath({ kind: 'open', title: 'Open a hand-out', extensions: ['zip'] })
      : choice?.shipped;
  const path = assignment && (await choosePath({ kind: 'folder', title: 'Choose a folder for your work' }));
  if (path) await inLab(api.workspace.newProject({ path, assignment }));
}

async function newAssignment(): Promise<void> {
  const path = await choosePath({ kind: 'folder', title: 'Choose a folder for the new assignment' });
  if (path) await inLab(api.workspace.newAssignment({ path }));
}

function describeRecent({ title, folder, unsaved }: RecentProject): string {
  return `${title}${folder ? ` (${folder})` : ''}${unsaved ? ', with unsaved text' : ''}`;
}
