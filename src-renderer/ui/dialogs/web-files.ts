// How files come into the web edition, and go out of it.
import { DOWNLOADS_FOLDER, WORK_FOLDER } from '../../../src-main/base/web-edition';
import type { PathRequest } from '../../../src-main/protocol/shell';
import { api, valueOf } from '../../api/api';
import { webHost } from '../../api/connection';
import type { NamedFiles } from '../drops';
import { settleTarget } from './questions';

type PickFolder = (options: { mode: 'readwrite' }) => Promise<FileSystemDirectoryHandle>;
const pickRealFolder = (window as { showDirectoryPicker?: PickFolder }).showDirectoryPicker?.bind(window);

export const canOpenRealFolders = pickRealFolder !== undefined;

/** The system's dialog. Gives none if the user cancels. */
export function pickFiles(options: { extensions?: string[]; isFolder?: boolean } = {}): Promise<NamedFiles> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    accept: options.extensions?.map((ending) => `.${ending}`).join() ?? '',
    webkitdirectory: options.isFolder ?? false,
  });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () =>
      resolve([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
    input.click();
  });
}

/** Hands files to the lab, and answers with the folder that they are in. See `WebHost.receive`. */
export async function upload(files: NamedFiles, into?: string): Promise<string> {
  return webHost ? valueOf(webHost.receive(files, into)) : '';
}

/** Without a path: the open project, with its unsaved text. A folder comes as a ZIP. */
export async function download(path?: string): Promise<void> {
  await api.workspace.exportCopy({ path, into: DOWNLOADS_FOLDER });
}

/** A folder of this computer: the real one where the browser allows that, and otherwise a copy in the browser. */
export async function pickFolder(): Promise<string | undefined> {
  if (pickRealFolder && webHost) {
    const handle = await pickRealFolder({ mode: 'readwrite' }).catch(() => undefined);
    return handle && valueOf(webHost.openDiskFolder(handle));
  }
  const files = await pickFiles({ isFolder: true });
  if (files.length === 0) return undefined;
  const [top] = files[0][0].split('/');
  const { entries } = await api.shell.listFolder({ path: WORK_FOLDER });
  let name = top;
  for (let number = 2; entries.some((entry) => entry.name === name); number++) name = `${top} ${number}`;
  return upload(
    files.map(([path, file]) => [path.slice(top.length + 1), file]),
    `${WORK_FOLDER}/${name}`,
  );
}

/** A file to write is a download. A file to read may be picked with those that it needs, such as a walkthrough's program. */
export async function chooseFile({
  kind,
  extensions,
  isWorkedOn,
  defaultName = 'export',
}: PathRequest): Promise<string | undefined> {
  if (kind === 'save') return `${DOWNLOADS_FOLDER}/${defaultName}`;
  const files = await pickFiles();
  const [name] =
    files.find(([other]) => extensions?.some((ending) => other.toLowerCase().endsWith(`.${ending}`))) ??
    files.at(0) ??
    [];
  if (!name || !isWorkedOn) return name && `${await upload(files)}/${name}`;
  const path = await settleTarget(`${WORK_FOLDER}/${name}`, { kind, title: '' });
  if (path)
    await upload(
      files.filter(([other]) => other === name),
      WORK_FOLDER,
    );
  return path;
}
