import { useProjectStore } from './project';
import { api, refusalIn } from '../api/api';
import { choosePath, pauseInTyping } from '../ui/dialogs';
import { notify, withdraw } from '../ui/notices';

let lastFailure = '';

/** Saves all unsaved text, asking for a folder if the project has none. False if any is still unsaved. */
export async function saveProject(): Promise<boolean> {
  const project = useProjectStore();
  // People save by habit and type on, and don't expect to be asked for a folder.
  if (!project.folder) return pauseInTyping().then(saveInto);
  try {
    await api.workspace.save();
    withdraw(lastFailure);
    return true;
  } catch (error) {
    lastFailure = refusalIn(error);
    const file = project.files.find(({ conflict }) => conflict)?.name;
    notify(
      lastFailure,
      'error',
      file
        ? { title: 'Choose a text…', run: () => project.reveal({ file, line: 1 }) }
        : { title: 'Save elsewhere…', run: saveInto },
    );
    return false;
  }
}

export async function saveInto(): Promise<boolean> {
  const path = await choosePath({ kind: 'folder', title: 'Choose a folder for your copy' });
  if (path) await api.workspace.saveInto({ path });
  return path !== undefined;
}
