import { Refusal, unlessRefused } from '../../base/refusal';
import type { Files } from '../../platform/files';
import type { Services } from '../../protocol/contract';
import type { FolderListing, Notice } from '../../protocol/shell';
import { checkOutput } from '../../workspace/outputs';
import type { Settings } from '../../workspace/settings';
import type { LabContext } from '../context';
import type { Desktop } from './desktop';

interface ShellParts {
  settings: Settings;
  desktop: Desktop | undefined;
  takeWaitingNotices(): Notice[];
}

export function createShellService({ files, project }: LabContext, parts: ShellParts): Services['shell'] {
  const { settings, takeWaitingNotices } = parts;
  function desktop(): Desktop {
    if (!parts.desktop) throw new Refusal('Only the desktop app can do that.');
    return parts.desktop;
  }

  return {
    start: () => ({ preferences: settings.values.preferences, notices: takeWaitingNotices() }),
    setPreference: ({ key, value }) =>
      settings.update(({ preferences }) => ({ preferences: { ...preferences, [key]: value } })),
    listFolder: ({ path }) => listFolder(files, files.resolve(path ?? project.folder ?? '.')),
    describeTarget({ path }) {
      checkOutput(files, path, project.sources.storedPaths());
      const kind = files.stat(path)?.kind;
      return kind === 'other' ? 'file' : (kind ?? null);
    },
    createFolder: ({ path }) => files.makeFolder(path),
    choosePath: (request) => desktop().choosePath(request),
    ask: (question) => desktop().ask(question),
    setFullScreen: (state) => desktop().setFullScreen(state),
    setMenus: (menus) => desktop().setMenus(menus),
    setAppearance: (appearance) => desktop().setAppearance(appearance),
  };
}

function listFolder(files: Files, path: string): FolderListing {
  const entries = files
    .list(path)
    .filter(({ name, kind }) => !name.startsWith('.') && kind !== 'other')
    .map(({ name, kind }) => ({ name, isFolder: kind === 'folder' }))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || a.name.localeCompare(b.name));
  const parent = unlessRefused(() => files.resolve(`${path}/..`)) ?? path;
  return { path, parent: parent === path ? null : parent, entries };
}
