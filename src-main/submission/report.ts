import { counted } from '../base/counted';
import type { Breach } from './rules';

/** How a report breaks its limit of pages. One whose pages can't be counted gets a breach of no kind, which costs nothing. */
export async function breachOfReport(
  name: string,
  pdf: Uint8Array,
  mostPages: number,
): Promise<Breach | undefined> {
  // The PDF library is large, and most submissions have no report.
  const pages = await (await import('./page-count')).countPages(pdf);
  if (!pages) return { message: `${name} can't be read as a PDF, so its pages were not counted.` };
  if (pages <= mostPages) return undefined;
  return {
    kind: 'report',
    message: `${name} has ${counted(pages, 'page')}, and may have at most ${mostPages}.`,
  };
}
