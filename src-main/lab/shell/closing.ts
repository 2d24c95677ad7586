import { refusalIn } from '../../base/refusal';
import type { LabContext } from '../context';
import type { Desktop } from './desktop';

/** Asks what to do with unsaved text. True if the window may close. It needs no renderer, which may have hung. */
export async function confirmClosing(
  { project, files, notify }: LabContext,
  desktop: Desktop,
): Promise<boolean> {
  const names = project.sources.unsaved.map(({ name }) => name);
  if (names.length === 0) return true;
  const choices = ['Save', "Don't save", 'Cancel'];
  const title = `Save your changes to ${names.join(', ')}?`;
  const choice = choices[await desktop.ask({ title, message: "They are lost if you don't.", choices })];
  if (choice === "Don't save") project.discard();
  if (choice !== 'Save') return choice !== 'Cancel';

  const folder =
    project.folder ?? (await desktop.choosePath({ kind: 'folder', title: 'Choose a folder for your copy' }));
  if (!folder) return false;
  const refusal = refusalIn(() => project.saveInto(files.resolve(folder)));
  if (refusal) notify('error', refusal);
  return !refusal;
}
