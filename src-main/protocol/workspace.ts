import { z } from 'zod';
import type { Diagnostic } from '../beta/diagnostic';
import type { SimulatorChoice } from '../beta/simulators';
import { assignmentCalls } from './assignment';
import type { AssignmentInfo } from './assignment';
import { call } from './call';

export interface SourceFile {
  /** As in a diagnostic's `file`. */
  name: string;
  /** Where it is stored, to show to the user: `Sort.asm` or `private/sort.asm` may answer to the name `sort.asm`. */
  path: string;
  /** With `\n` line ends, whatever the file has. */
  text: string;
  /** Grows when main replaces the text, as after a change by another editor; an edit leaves it alone. */
  revision: number;
  unsaved: boolean;
  /** One of ours, standing in for a file that the project doesn't have. */
  readOnly: boolean;
  /** The file changed on disk while it had unsaved text. */
  conflict: boolean;
}

export interface ProjectState {
  /** Changes whenever a project is opened. */
  id: number;
  title: string;
  /** Null for an example, a walkthrough or a submission, which live in memory. */
  folder: string | null;
  mainFile: string;
  /** The file to show first. */
  firstFile: string;
  /** The main file, all that it includes, and any other that was opened. */
  files: SourceFile[];
  /** The folder's other sources. */
  otherFiles: string[];
  /** The assembler's, then the mistakes in the assignment's own files, which have the code `assignment`. */
  diagnostics: Diagnostic[];
  /** Null for a plain program. While the assignment has mistakes, the last that had none. */
  assignment: AssignmentInfo | null;
  simulator: SimulatorChoice;
}

/** Carries a file's text, and the assignment, only when the renderer can't have them yet. */
export type ProjectUpdate = Omit<ProjectState, 'files' | 'assignment'> & {
  assignment?: ProjectState['assignment'];
  files: (Omit<SourceFile, 'text'> & { text?: string })[];
};

export interface RecentProject {
  key: string;
  title: string;
  folder: string | null;
  unsaved: boolean;
}

const path = z.object({ path: z.string().min(1) });
const file = z.object({ projectId: z.int(), name: z.string().min(1) });

export const transferCalls = {
  /** Copies a folder, or unpacks a ZIP, as a new folder under `into`, and opens that. A number is added to a name that is taken. */
  openCopy: call(path.extend({ name: z.string().regex(/^[^\\/.][^\\/]*$/), into: z.string().min(1) })),
  /** Copies a folder's files into the project's. Unless `force`, it copies none if some are `existing`. */
  addFiles: call(path.extend({ force: z.boolean().optional() })).returns<{ existing: string[] }>(),
  /** Writes a copy of a file, or a ZIP of a folder, into a folder. Without a path: of the project, with its unsaved text. */
  exportCopy: call(z.object({ path: z.string().min(1).optional(), into: z.string().min(1) })),
};

export const workspaceCalls = {
  project: call(z.void()).returns<ProjectState>(),
  /** Opens a folder or a source file. */
  open: call(path),
  /** Opens copies of files that were dropped on a browser, which doesn't tell their paths. */
  openCopies: call(z.array(z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) })).max(200)),
  /** Newest first, without the open project. */
  recent: call(z.void()).returns<RecentProject[]>(),
  openRecent: call(z.object({ key: z.string() })),
  ...assignmentCalls,
  ...transferCalls,

  newFile: call(file),
  openFile: call(file),
  setMainFile: call(file),
  /** `revision` is that of the text which the user changed. */
  edit: call(file.extend({ text: z.string(), revision: z.int() })),
  /** Looks for changes by other programs, where watching may have missed them. */
  refresh: call(z.void()),
  /** Saves every file with unsaved text. */
  save: call(z.void()),
  /** Writes a project that lives in memory into a folder, and opens that. */
  saveInto: call(path),
  /** Drops the unsaved text. */
  revert: call(file),
  /** Settles a conflict in favour of the unsaved text. */
  keepMine: call(file),

  /** What is kept with the open project between launches, by key. It follows the project into another folder. */
  projectSettings: call(z.void()).returns<Record<string, unknown>>(),
  setProjectSetting: call(z.object({ projectId: z.int(), key: z.string().max(200), value: z.json() })),
};

export interface WorkspaceEvents {
  projectChanged: ProjectUpdate;
}
