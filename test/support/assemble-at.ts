import { basename, dirname } from 'node:path';
import { assemble } from '../../src-main/beta/assembler/assemble';
import { NodeFiles } from '../../src-main/platform/node/files';
import { Sources } from '../../src-main/workspace/sources';

/** Assembles a file on disk as the main one. */
export function assembleAt(path: string) {
  const mainFile = basename(path);
  return assemble(mainFile, new Sources({ folder: dirname(path), mainFile }, new NodeFiles()).read);
}
