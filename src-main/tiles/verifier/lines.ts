// The lines of a program's output, as a terminal would show them.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { utf8toString } from '@exodus/bytes/utf8.js';

export interface Line {
  /** Counted from 1. */
  number: number;
  /** With its colour codes. */
  printed: string;
  text: string;
  trimmed: string;
}

// A DOS file may end in Ctrl-Z.
// eslint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b\[[\d;]*[A-Za-z]|\x1a/g;

/** One at a time, since a list of millions of short lines would take many times the memory of their text. */
export function* linesOf(bytes: Uint8Array): Generator<Line, undefined> {
  const whole = decode(bytes);
  // A program's own "\r\n" gains a second "\r" in a Windows text stream.
  const lineEnd = /\r{0,2}\n|\r/g;
  for (let start = 0, number = 1; start < whole.length; number++) {
    const end = lineEnd.exec(whole);
    const printed = whole.slice(start, end?.index);
    const text = printed.replace(TERMINAL_CODES, '');
    yield { number, printed, text, trimmed: text.trim() };
    start = end ? lineEnd.lastIndex : whole.length;
  }
}

/** The assignment's own character set is CP866. Windows PowerShell redirects output to UTF-16. */
function decode(bytes: Uint8Array): string {
  const marked = getBOMEncoding(bytes);
  if (marked) return new TextDecoder(marked).decode(bytes);
  // A few CP866 pipes, such as ╚╗, happen to be valid UTF-8 too.
  const isAllPipes = bytes.every((byte) => byte <= 0x20 || (byte >= 0xb3 && byte <= 0xda));
  try {
    if (!isAllPipes) return utf8toString(bytes);
  } catch {
    // What is not UTF-8 is CP866.
  }
  return new TextDecoder('ibm866').decode(bytes);
}
