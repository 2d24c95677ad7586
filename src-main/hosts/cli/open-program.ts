import type { ProfileId } from '../../beta/profiles';
import { assemble } from '../../beta/assembler/assemble';
import type { Assembly } from '../../beta/assembler/assemble';
import { openSources } from '../../coursework/open-sources';
import { locateProject } from '../../workspace/main-file';
import type { Sources } from '../../workspace/sources';
import { files } from './files';

/** Assembles what the window would open for a file or a folder. */
export function openProgram(path: string, simulator?: ProfileId): Assembly & { sources: Sources } {
  const { mainFile, sources } = locateProject(files, path, (origin) => openSources(files, origin));
  return {
    ...assemble(mainFile, sources.read, {
      ...sources.roles,
      simulator: simulator ?? sources.roles?.simulator,
    }),
    sources,
  };
}
