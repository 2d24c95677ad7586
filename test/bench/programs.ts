import { assemble } from '../../src-main/beta/assembler/assemble';
import { sourceOnDisk } from '../../src-main/workspace/files';

export function programAt(path: string) {
  const { mainFile, readSource } = sourceOnDisk(path);
  return assemble(mainFile, readSource).program!;
}

export function programOf(files: Record<string, string>) {
  return assemble('main.asm', (name) => files[name]).program!;
}
