import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { Refusal } from '../base/refusal';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** How a text was stored, so that it can be stored the same way again. */
export interface TextFormat {
  encoding: Encoding;
  hasByteOrderMark: boolean;
  /** The text with the line ends that it had. */
  original: string;
}

export interface DecodedText {
  /** With `\n` line ends and no byte order mark. */
  text: string;
  format: TextFormat;
}

export const PLAIN_FORMAT: TextFormat = { encoding: 'utf-8', hasByteOrderMark: false, original: '' };

const LINE_END = /\r\n?|\n/g;

/** Reads UTF-8, UTF-16 with a byte order mark, or Windows-1252. `name` is for the refusal of what is no text. */
export function decodeText(bytes: Uint8Array, name: string = 'The file'): DecodedText {
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const original = attempt(() => new TextDecoder(encoding, { fatal: true }).decode(bytes));
  if (original === undefined || original.includes('\0')) {
    throw new Refusal(
      `${name} is not plain text, is damaged, or is UTF-16 with no byte order mark. Save it as UTF-8 text.`,
    );
  }
  const format: TextFormat = { encoding, hasByteOrderMark: marked !== null, original };
  return { text: original.replace(LINE_END, '\n'), format };
}

/** The inverse of `decodeText`. A text that Windows-1252 would damage is stored as UTF-8 instead. */
export function encodeText(text: string, format: TextFormat = PLAIN_FORMAT): Uint8Array {
  const stored = (format.hasByteOrderMark ? '\ufeff' : '') + restoreLineEnds(text, format.original);
  if (format.encoding === 'utf-16le') return utf16fromStringLoose(stored, 'uint8-le');
  if (format.encoding === 'utf-16be') return utf16fromStringLoose(stored, 'uint8-be');
  const narrow = format.encoding === 'windows-1252' && attempt(() => windows1252fromString(stored));
  return narrow && !isUtf8(narrow) ? narrow : new TextEncoder().encode(stored);
}

function isUtf8(bytes: Uint8Array): boolean {
  return attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes)) !== undefined;
}

/** Undefined where a strict codec meets what it can't represent. */
function attempt<Result>(convert: () => Result): Result | undefined {
  try {
    return convert();
  } catch {
    return undefined;
  }
}

/** Lines that were there keep their own ends, even in a file that mixes them. New lines get the commonest. */
function restoreLineEnds(text: string, original: string): string {
  const ends = original.match(LINE_END) ?? [];
  const count = (end: string): number => ends.filter((other) => other === end).length;
  const [usual] = ['\n', '\r\n', '\r'].sort((a, b) => count(b) - count(a));
  if (count(usual) === ends.length) return text.replaceAll('\n', usual);

  const endsByLine = new Map<string, string[]>();
  const lines = original.split(LINE_END);
  for (let index = ends.length - 1; index >= 0; index--) {
    if (!endsByLine.has(lines[index])) endsByLine.set(lines[index], []);
    endsByLine.get(lines[index])?.push(ends[index]);
  }
  let previous = '';
  return text.replace(/([^\n]*)(\n|$)/g, (_, line: string, newline: string) => {
    if (!newline) return line;
    const end = endsByLine.get(line)?.pop() ?? usual;
    // A lone CR and the LF of an empty line after it would read as one line end.
    previous = previous === '\r' && line === '' && end === '\n' ? '\r\n' : end;
    return line + previous;
  });
}
