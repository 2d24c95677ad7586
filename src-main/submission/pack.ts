import { join } from 'pathe';
import { allowedFiles, isSource } from '../assignment/assignment';
import { Refusal } from '../base/refusal';
import { findName } from '../workspace/names';
import { decodeText, encodeText } from '../workspace/text-files';
import type { StudentFiles } from '../checking/build';
import type { Files } from '../platform/files';
import { breachOfReport } from './report';
import { MOST_DOCUMENT_MEGABYTES, MOST_SOURCE_MEGABYTES, mostPagesOf, type HandInRules } from './rules';

/** What a student's folder has to hand in. */
export interface Packing {
  sources: StudentFiles;
  /** The files of the ZIP, by their names in it. */
  contents: Record<string, Uint8Array>;
  /** The optional files that the folder lacks. */
  absent: string[];
  /** Why a report can't be handed in: it has too many pages. */
  reportBreach: string | undefined;
  /** What is worth a warning, and stops nothing: a report whose pages can't be counted. */
  reportDoubt: string | undefined;
}

/** Takes each file whatever the case of its name. Refuses if one that must be handed in is not there. */
export async function gather(files: Files, folder: string, rules: HandInRules): Promise<Packing> {
  const stored = files.list(folder).map(({ name }) => name);
  const packing: Packing = {
    sources: {},
    contents: {},
    absent: [],
    reportBreach: undefined,
    reportDoubt: undefined,
  };
  for (const name of allowedFiles(rules)) {
    const found = findName(stored, name);
    const bytes =
      found &&
      files.read(join(folder, found), isSource(name) ? MOST_SOURCE_MEGABYTES : MOST_DOCUMENT_MEGABYTES);
    if (!bytes) {
      if (rules.handIn.includes(name)) throw new Refusal(`${folder} has no ${name}.`);
      packing.absent.push(name);
    } else if (isSource(name)) {
      // BSim, on which a course may grade, takes neither a byte order mark nor UTF-16.
      const { text, format } = decodeText(bytes, found);
      packing.sources[name] = text;
      packing.contents[name] = encodeText(text, format.hasByteOrderMark ? undefined : format);
    } else {
      packing.contents[name] = bytes;
      const mostPages = mostPagesOf(name, rules);
      const breach = mostPages && (await breachOfReport(name, bytes, mostPages));
      if (breach) packing[breach.kind ? 'reportBreach' : 'reportDoubt'] ??= breach.message;
    }
  }
  return packing;
}
