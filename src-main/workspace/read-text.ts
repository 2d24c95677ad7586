import { Refusal } from '../base/refusal';
import type { FileKind, Files } from '../platform/files';
import { decodeText } from './text-files';
import type { DecodedText } from './text-files';

const MOST_TEXT_MEGABYTES = 16;

/** Undefined if there is no such file. Any other trouble is a refusal. */
export function readText(
  files: Files,
  path: string,
  mostMegabytes: number = MOST_TEXT_MEGABYTES,
): DecodedText | undefined {
  const bytes = files.read(path, mostMegabytes);
  return bytes && decodeText(bytes, path);
}

/** What is at a path that the user named. Refuses if nothing is. */
export function kindAt(files: Files, path: string): FileKind {
  const facts = files.stat(path);
  if (!facts) throw new Refusal(`Can't read ${path}: there is no such file or folder.`);
  return facts.kind;
}
