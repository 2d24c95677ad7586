import type { Span } from '../syntax';
import { Unreadable, type Scanner } from './scanner';

const NUMBER = /^(?:0[xX][\da-fA-F]+|0[bB][01]+|0[0-7]*|[1-9]\d*)$/;
/** BSim reads a number as a Java long, and then keeps its low 32 bits. */
const LARGEST_NUMBER = 2n ** 63n - 1n;
const LONGEST_NUMBER = 100;
const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };
const QUOTED_CHARACTER = /'(?:\\[ -~]|[\t -[\]-~])'/y;

/** The word that a number stands for, or undefined if BSim would refuse it. */
export function numberValue(written: string): number | undefined {
  if (!NUMBER.test(written) || written.length > LONGEST_NUMBER) return undefined;
  const literal = /^0\d/.test(written) ? `0o${written}` : written;
  if (written.length <= 12) return Number(literal) | 0;
  return BigInt(literal) > LARGEST_NUMBER ? undefined : Number(BigInt.asIntN(32, BigInt(literal)));
}

export function readNumber(scanner: Scanner): number {
  const start = scanner.offset;
  const written = scanner.readName();
  const value = numberValue(written);
  if (value === undefined) throw badNumber(written, scanner.span(start));
  return value;
}

function badNumber(written: string, place: Span): Unreadable {
  const mistake = (remedy: string, text?: string): Unreadable =>
    new Unreadable({
      code: 'bad-number',
      message: `${written.slice(0, 40)} is not a number.`,
      remedy,
      place,
      fix: text && numberValue(text) !== undefined ? { title: `Write ${text}`, place, text } : undefined,
    });
  if (NUMBER.test(written)) return mistake('It has too many digits. A word holds up to 0xFFFFFFFF.');
  if (/^\d+$/.test(written)) {
    return mistake('A leading 0 means octal, which has no digit 8 or 9.', written.replace(/^0+/, ''));
  }
  if (/^\d*\.\d*$/.test(written)) return mistake('The Beta has whole numbers only.');
  const hexDigits = /^([\da-f]+)h$/i.exec(written)?.[1];
  if (hexDigits) return mistake('A hex number starts with 0x.', `0x${hexDigits}`);
  const bare = written.replace(/_|[uUlL]+$/g, '');
  if (NUMBER.test(bare))
    return mistake('A number takes no separators and no suffix.', /^0\d/.test(bare) ? undefined : bare);
  return mistake('Write 42, 0x2A or 0b101010. A name cannot start with a digit.');
}

export function readCharacter(scanner: Scanner): number {
  if (scanner.isBrowser) return readBrowserCharacter(scanner);
  const start = scanner.offset;
  const written = scanner.read(QUOTED_CHARACTER);
  if (written.length < 3 || !written.endsWith("'")) {
    throw badCharacter(scanner.span(start, start + 1));
  }
  if (scanner.offset === scanner.end && scanner.end < scanner.text.length) {
    const place = scanner.span(start);
    // After a name, parentheses would make a call.
    const followsName = /[\w$.]\s*$/.test(scanner.around().before.slice(0, -written.length));
    throw new Unreadable({
      code: 'bad-character',
      message: "BSim can't read a character constant that is the very end of a macro.",
      remedy: 'Put it in parentheses.',
      place,
      fix: { title: 'Add parentheses', place, text: `${followsName ? ', ' : ''}(${written})` },
    });
  }
  if (written[1] !== '\\') return written.charCodeAt(1);
  const escaped = written[2];
  if (/[0-7]/.test(escaped)) {
    const place = scanner.span(start);
    scanner.warnings.push({
      code: 'character-escape',
      message: `${written} is the digit '${escaped}' here, whose code is ${escaped.charCodeAt(0)}.`,
      remedy: `Octal escapes work in strings only. Write the number ${escaped}.`,
      place,
      fix: { title: `Write ${escaped}`, place, text: escaped },
    });
  }
  return (ESCAPES[escaped] ?? escaped).charCodeAt(0);
}

function badCharacter(place: Span): Unreadable {
  return new Unreadable({
    code: 'bad-character',
    message: 'Single quotes must hold exactly one ASCII character.',
    remedy: `Write 'a' or '\\n'. For more than one character, use .text "…".`,
    place,
  });
}

function readBrowserCharacter(scanner: Scanner): number {
  const start = scanner.offset;
  const written = scanner.read(/'(?:\\[0-7]{1,3}|\\.|[^'\\\n])'/y);
  if (written === '') throw badCharacter(scanner.ahead(1));
  return browserCodes(written.slice(1, -1), scanner.span(start))[0];
}

/** The browser's BSim knows fewer escapes than Java's, and takes the other characters as UTF-16. */
function browserCodes(written: string, place: Span): number[] {
  return Array.from(written.matchAll(/\\([0-7]{1,3})|\\(.)|./gs), ([piece, octal, escaped]) => {
    if (piece.length === 1) return piece.charCodeAt(0);
    if (octal && parseInt(octal, 8) <= 0xff) return parseInt(octal, 8);
    if (escaped in ESCAPES || /^["'\\]$/.test(escaped)) return (ESCAPES[escaped] ?? escaped).charCodeAt(0);
    throw new Unreadable({
      code: 'bad-character',
      message: `${piece} is not an escape.`,
      remedy: String.raw`The escapes are \n \t \r \b \f \" \' \\, and octal ones up to \377.`,
      place,
    });
  });
}

/** Reads from an opening quote to the closing one, which the Java BSim lets stand on a later line. */
export function readString(scanner: Scanner): Uint8Array {
  let length = 1;
  while (scanner.peek(length) !== '"' && scanner.peek(length) !== '') {
    length += scanner.peek(length) === '\\' ? 2 : 1;
  }
  const closing = scanner.offset + length;
  if (
    closing >= scanner.end ||
    (scanner.isBrowser && scanner.text.slice(scanner.offset, closing).includes('\n'))
  ) {
    const lineEnd = scanner.lineEnd();
    const rest = scanner.around().after.trimEnd();
    const end = scanner.offset + rest.length;
    // Where a comment or another kind of quote follows, the string may have been meant to end there.
    const endsWithLine = !rest.includes(scanner.dialect.lineComment) && !/[“”]|['’\\"]$/.test(rest);
    throw new Unreadable({
      code: 'open-string',
      message: 'This string is never closed.',
      remedy: 'End it with a straight double quote.',
      place: scanner.span(scanner.offset, lineEnd),
      fix: endsWithLine ? { title: 'Close the string', place: scanner.span(end, end), text: '"' } : undefined,
    });
  }
  const written = scanner.text.slice(scanner.offset + 1, closing);
  if (written.includes('\n')) {
    scanner.warnings.push({
      code: 'open-string',
      message: 'This string runs on into the next line.',
      remedy: 'Close it on this line, and write \\n for a line break.',
      place: scanner.span(scanner.offset, scanner.lineEnd()),
    });
  }
  const place = scanner.ahead(length + 1);
  scanner.moveTo(closing + 1);
  return scanner.isBrowser ? Uint8Array.from(browserCodes(written, place)) : unescapedBytes(written);
}

/** Text becomes UTF-8. */
function unescapedBytes(written: string): Uint8Array {
  const encoder = new TextEncoder();
  const bytes: number[] = [];
  for (const [piece, octal, escaped] of written.matchAll(/\\([0-7]{1,3})|\\(.)|[^\\]+/gsu)) {
    const text = escaped === undefined ? piece : (ESCAPES[escaped] ?? escaped);
    if (octal) bytes.push(parseInt(octal, 8));
    else if (text.length === 1 && text < '\x80') bytes.push(text.charCodeAt(0));
    else for (const byte of encoder.encode(text)) bytes.push(byte);
  }
  return Uint8Array.from(bytes);
}
