import { inflateSync } from 'node:zlib';
import { counted } from '../grading/check/verdict';

export const REPORT_FILE = 'report.pdf';
export const MOST_REPORT_MEGABYTES = 20;
const MOST_PAGES = 2;
/** A PDF's packed index of objects is a few kilobytes. */
const MOST_INDEX_BYTES = 8 * 2 ** 20;

/** How a report breaks the rules, if it does. */
export async function breachOfReport(pdf: Buffer): Promise<string | undefined> {
  const pages = await countPages(pdf);
  if (!pages) return `${REPORT_FILE} can't be read as a PDF.`;
  if (pages > MOST_PAGES)
    return `${REPORT_FILE} has ${counted(pages, 'page')}, and may have at most ${MOST_PAGES}.`;
  return undefined;
}

async function countPages(pdf: Buffer): Promise<number | undefined> {
  if (hasOversizedIndex(pdf)) return undefined;
  const { PDFDocument, ParseSpeeds } = await import('pdf-lib');
  try {
    const options = { ignoreEncryption: true, updateMetadata: false, parseSpeed: ParseSpeeds.Fastest };
    return (await PDFDocument.load(pdf, options)).getPageCount();
  } catch {
    return undefined;
  }
}

/** The library unpacks these streams whatever their size, so a bomb in one would fill memory. */
function hasOversizedIndex(pdf: Buffer): boolean {
  let room = MOST_INDEX_BYTES;
  for (const { index, 0: head } of pdf
    .toString('latin1')
    .matchAll(/\/(?:ObjStm|XRef)\b[^]{0,1000}?stream\r?\n/g)) {
    try {
      room -= inflateSync(pdf.subarray(index + head.length), { maxOutputLength: room + 1 }).length;
    } catch (error) {
      if (error instanceof RangeError) return true;
    }
  }
  return room < 0;
}
