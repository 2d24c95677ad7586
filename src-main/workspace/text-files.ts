import { isUtf8 } from 'node:buffer';
import * as windows1252 from 'windows-1252';
import { Refusal } from '../beta/refusal';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** How a text was stored, so that it can be stored the same way again. */
export interface TextFormat {
  encoding: Encoding;
  byteOrderMark: Uint8Array;
  /** The text with the line ends that it had. */
  original: string;
}

export interface DecodedText {
  /** With `\n` line ends and no byte order mark. */
  text: string;
  format: TextFormat;
}

export const PLAIN_FORMAT: TextFormat = { encoding: 'utf-8', byteOrderMark: Uint8Array.of(), original: '' };

const MARKS: [Encoding, Buffer][] = [
  ['utf-8', Buffer.of(0xef, 0xbb, 0xbf)],
  ['utf-16le', Buffer.of(0xff, 0xfe)],
  ['utf-16be', Buffer.of(0xfe, 0xff)],
];
const LINE_END = /\r\n?|\n/g;

/** Reads UTF-8, UTF-16 with a byte order mark, or else Windows-1252. `name` is for the refusal of what is no text. */
export function decodeText(bytes: Uint8Array, name: string = 'The file'): DecodedText {
  const [marked = 'utf-8', byteOrderMark = Buffer.of()] =
    MARKS.find(([, mark]) => mark.equals(bytes.subarray(0, mark.length))) ?? [];
  const body = Buffer.from(bytes.subarray(byteOrderMark.length));
  const encoding = marked === 'utf-8' && !isUtf8(body) ? 'windows-1252' : marked;
  const original =
    encoding.startsWith('utf-16') && body.length % 2 === 1 ? undefined : decode(body, encoding);
  if (original === undefined || original.includes('\0')) {
    throw new Refusal(
      `${name} is not plain text, or is UTF-16 that is cut short or has no byte order mark. Save it as UTF-8 text.`,
    );
  }
  return { text: original.replace(LINE_END, '\n'), format: { encoding, byteOrderMark, original } };
}

/** The inverse of `decodeText`. A text that Windows-1252 would damage is stored as UTF-8 instead. */
export function encodeText(text: string, format: TextFormat = PLAIN_FORMAT): Uint8Array {
  const stored = restoreLineEnds(text, format.original);
  return Buffer.concat([format.byteOrderMark, encode(stored, format.encoding)]);
}

function decode(bytes: Buffer, encoding: Encoding): string {
  if (encoding === 'windows-1252') return windows1252.decode(bytes);
  if (encoding === 'utf-16be') return bytes.swap16().toString('utf16le');
  return bytes.toString(encoding);
}

function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'windows-1252') {
    const bytes = Buffer.from(Uint8Array.from(windows1252.encode(text, { mode: 'replacement' })));
    if (!isUtf8(bytes) && windows1252.decode(bytes) === text) return bytes;
  }
  return Buffer.from(text);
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
