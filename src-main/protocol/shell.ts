import { z } from 'zod';
import { call } from './call';

const pathRequest = z.object({
  kind: z.enum(['open', 'folder', 'save']),
  title: z.string(),
  /** Endings without the dot, such as `asm`. Without them, any file will do. */
  extensions: z.array(z.string()).optional(),
  /** The name that a `save` dialog proposes. */
  defaultName: z.string().optional(),
  /** The file to open will be written to, or have files written beside it, so a copy of it must last. */
  isWorkedOn: z.boolean().optional(),
});

const menuItem = z.object({
  id: z.string(),
  title: z.string(),
  key: z.string().optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});
const submenu = z.object({ title: z.string(), items: z.array(menuItem) });
const menu = z.object({
  id: z.string(),
  title: z.string(),
  sections: z.array(z.array(z.union([menuItem, submenu]))),
});

export type PathRequest = z.infer<typeof pathRequest>;
export type MenuItem = z.infer<typeof menuItem>;
export type Menu = z.infer<typeof menu>;

export interface Notice {
  kind: 'info' | 'warning' | 'error';
  message: string;
}

export interface Startup {
  preferences: Record<string, unknown>;
  /** What happened before there was a window to tell. */
  notices: Notice[];
}

export interface FolderListing {
  path: string;
  /** Null at the top of what may be seen. */
  parent: string | null;
  entries: { name: string; isFolder: boolean }[];
}

export const shellCalls = {
  start: call(z.void()).returns<Startup>(),
  setPreference: call(z.object({ key: z.string().max(200), value: z.json() })),
  /** For the browser host's file picker. Without a path, lists the project's folder. */
  listFolder: call(z.object({ path: z.string().optional() })).returns<FolderListing>(),
  /** What is at a path: asked before a file is saved there. Refuses one that no export may take. */
  describeTarget: call(z.object({ path: z.string().min(1) })).returns<'file' | 'folder' | null>(),
  createFolder: call(z.object({ path: z.string() })),

  // The desktop alone answers the rest.
  choosePath: call(pathRequest).returns<string | null>(),
  /** Answers with the index of the choice; the last one cancels. */
  ask: call(
    z.object({ title: z.string(), message: z.string(), choices: z.array(z.string()).min(1) }),
  ).returns<number>(),
  setFullScreen: call(z.object({ on: z.boolean() })),
  setMenus: call(z.array(menu)),
  setAppearance: call(
    z.object({ zoom: z.number().min(0.5).max(3), scheme: z.enum(['system', 'light', 'dark']) }),
  ),
};

export interface ShellEvents {
  notice: Notice;
  /** An entry of the native menu was chosen. */
  menuCommand: { id: string };
}
