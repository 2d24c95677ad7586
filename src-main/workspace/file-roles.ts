import type { AssemblyOptions } from '../beta/assembler/assemble';

/** In an assignment's folder, the subfolder with the reference solution. */
export const OVERLAY_NAME = 'private';

/** What an assignment says of a project's files. */
export interface FileRoles extends AssemblyOptions {
  /** The file that is assembled. Unknown while the manifest has mistakes. */
  main?: string;
  /** The sources that the student writes. */
  handIn: string[];
  /** Texts that stand in, read-only, for files that the project lacks. */
  given: Record<string, string>;
  /** A subfolder, with its slash, whose sources take the place of those of the same name beside it. */
  overlay?: string;
}
