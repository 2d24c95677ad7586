import { useProjectStore } from './project';
import { api, Refused } from '../api/api';
import { ask, choosePath } from '../ui/dialogs';
import { notify, withdraw } from '../ui/notices';

let lastFailure = '';

/** Saves all unsaved text, asking for a folder if the project has none. False if any is still unsaved. */
export async function saveProject(): Promise<boolean> {
  if (!useProjectStore().folder) return saveInto();
  await api.workspace.refresh();
  if (!(await settleConflicts())) return false;
  try {
    await api.workspace.save();
    withdraw(lastFailure);
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    lastFailure = error.message;
    notify(lastFailure, 'error', { title: 'Save elsewhere…', run: saveInto });
    return false;
  }
}

export async function saveInto(): Promise<boolean> {
  const path = await choosePath({ kind: 'folder', title: 'Choose a folder for your copy' });
  if (path) await api.workspace.saveInto({ path });
  return path !== undefined;
}

let settling: Promise<boolean> | undefined;

/** Asks about each file that another program changed while it had unsaved text. False if the user put one off. */
export function settleConflicts(): Promise<boolean> {
  return (settling ??= askAboutConflicts().finally(() => (settling = undefined)));
}

async function askAboutConflicts(): Promise<boolean> {
  const project = useProjectStore();
  for (;;) {
    const name = project.files.find(({ conflict }) => conflict)?.name;
    if (name === undefined) return true;
    const file = { projectId: project.id, name };
    const choice = await ask({
      title: `${name} was changed by another program`,
      message:
        'You have unsaved text in it here. Keep yours, to replace the file at the next save, or drop yours and load the file.',
      choices: ['Keep my text', 'Load the file', 'Decide later'],
    });
    if (choice === 2) return false;
    await (choice === 0 ? api.workspace.keepMine(file) : api.workspace.revert(file));
  }
}
