import { assemble } from '../../src-main/beta/assembler/assemble';
import { assembleAt } from '../support/assemble-at';

export function programAt(path: string) {
  return assembleAt(path).program!;
}

export function programOf(files: Record<string, string>) {
  return assemble('main.asm', (name) => files[name]).program!;
}
