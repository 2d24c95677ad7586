import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { Refusal } from '../../base/refusal';
import type { Services } from '../../protocol/contract';
import type { FolderListing, Notice } from '../../protocol/shell';
import { orRefuse } from '../../workspace/files';
import type { Paths } from '../../workspace/paths';
import type { Settings } from '../../workspace/settings';
import type { LabContext } from '../context';
import type { Desktop } from './desktop';

interface ShellParts {
  settings: Settings;
  desktop: Desktop | undefined;
  takeWaitingNotices(): Notice[];
}

export function createShellService({ paths, project }: LabContext, parts: ShellParts): Services['shell'] {
  const { settings, takeWaitingNotices } = parts;
  function desktop(): Desktop {
    if (!parts.desktop) throw new Refusal('Only the desktop app can do that.');
    return parts.desktop;
  }

  return {
    start: () => ({ preferences: settings.values.preferences, notices: takeWaitingNotices() }),
    setPreference: ({ key, value }) =>
      settings.update({ preferences: { ...settings.values.preferences, [key]: value } }),
    listFolder: ({ path }) => listFolder(paths.check(path ?? project.folder ?? '.'), paths),
    createFolder: ({ path }) => orRefuse('create', path, () => mkdirSync(paths.check(path))),
    choosePath: (request) => desktop().choosePath(request),
    ask: (question) => desktop().ask(question),
    setFullScreen: (state) => desktop().setFullScreen(state),
    setMenus: (menus) => desktop().setMenus(menus),
    setAppearance: (appearance) => desktop().setAppearance(appearance),
  };
}

function listFolder(path: string, paths: Paths): FolderListing {
  const entries = orRefuse('list', path, () => readdirSync(path, { withFileTypes: true }))
    .filter(
      (entry) =>
        !entry.name.startsWith('.') && (!entry.isSymbolicLink() || paths.allows(join(path, entry.name))),
    )
    .map((entry) => ({
      name: entry.name,
      isFolder: (entry.isSymbolicLink() ? statSync(join(path, entry.name)) : entry).isDirectory(),
    }))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || a.name.localeCompare(b.name));
  const parent = dirname(path);
  return { path, parent: parent !== path && paths.allows(parent) ? parent : null, separator: sep, entries };
}
