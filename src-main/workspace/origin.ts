import { basename } from 'pathe';
import { z } from 'zod';
import { hashOf } from '../base/hash';

export const folderOrigin = z.object({ folder: z.string(), mainFile: z.string() });
const scratchOrigin = z.object({
  title: z.string(),
  files: z.record(z.string(), z.string()),
  mainFile: z.string(),
});
export const origin = z.union([folderOrigin, scratchOrigin]);

export type FolderOrigin = z.infer<typeof folderOrigin>;
export type ScratchOrigin = z.infer<typeof scratchOrigin>;
/** Where a project comes from: a folder, or texts that live in memory alone. */
export type Origin = z.infer<typeof origin>;

export function folderOf(source: Origin): string | undefined {
  return 'folder' in source ? source.folder : undefined;
}

export function titleOf(source: Origin): string {
  return 'folder' in source ? basename(source.folder) || source.folder : source.title;
}

/** The same for the same folder or texts, whichever file is the main one. */
export function keyOf(source: Origin): string {
  const identity = 'folder' in source ? source.folder : [source.title, source.files];
  return hashOf(JSON.stringify(identity)).slice(0, 16);
}
