import { extname, isAbsolute, join, normalize } from 'pathe';
import { isPrivate } from '../../assignment/assignment';
import { unlessRefused } from '../../base/refusal';
import type { StatementImage } from '../../protocol/grading';
import type { LabContext } from '../context';

const MOST_IMAGE_MEGABYTES = 10;
const IMAGE_TYPES: Partial<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.svg': 'image/svg+xml',
};

/** A picture that the statement names. Only those of the project's folder that students get too are ever read. */
export function statementImage({ files, project }: LabContext, source: string): StatementImage | null {
  const path = normalize(source);
  const type = IMAGE_TYPES[extname(path).toLowerCase()];
  const { folder } = project;
  if (!type || !folder || isAbsolute(path) || /^\.\.\/|:/.test(path) || isPrivate(path)) return null;
  const bytes = unlessRefused(() => files.read(join(folder, path), MOST_IMAGE_MEGABYTES));
  return bytes ? { type, bytes } : null;
}
