import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { writeAtomically } from './atomic-write';
import { orRefuse } from './files';

export type Warn = (message: string) => void;

/**
 * Reads one of our own JSON files. One that is damaged, or of a version that `schema` doesn't know, is set aside
 * under another name, so that it neither blocks a start nor is lost.
 */
export function readVersioned<Content>(
  path: string,
  schema: z.ZodType<Content>,
  warn: Warn,
): Content | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    const problem = `${path} is damaged or comes from a newer Beta Lab`;
    const aside = `${path}.${Date.now()}.unreadable`;
    try {
      renameSync(path, aside);
      warn(`${problem}. It has been kept as ${aside}.`);
    } catch {
      warn(`${problem}, and was left out.`);
    }
    return undefined;
  }
}

export function writeVersioned(path: string, content: { version: number }): void {
  orRefuse('write', path, () => mkdirSync(dirname(path), { recursive: true, mode: 0o700 }));
  writeAtomically(path, `${JSON.stringify(content, undefined, 2)}\n`);
}
