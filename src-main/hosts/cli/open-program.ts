import { assemble } from '../../beta/assembler/assemble';
import type { Assembly } from '../../beta/assembler/assemble';
import type { ProfileId } from '../../beta/profiles';
import { openCoursework } from '../../coursework/open-coursework';
import type { OpenedCoursework } from '../../coursework/open-coursework';
import { files } from './files';

/** Assembles what the window would open for a file or a folder. */
export async function openProgram(path: string, simulator?: ProfileId): Promise<Assembly & OpenedCoursework> {
  const opened = await openCoursework(files, path);
  const { read, roles } = opened.sources;
  const assembly = assemble(opened.mainFile, read, { ...roles, simulator: simulator ?? roles?.simulator });
  // A program runs without its assignment, but then also without what that says of it.
  for (const mistake of opened.mistakes ?? []) assembly.diagnostics.push({ ...mistake, severity: 'warning' });
  return { ...assembly, ...opened };
}
