import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText, encodeText } from '../../src-main/workspace/text-files';

const CLEAN = '| café, cœur, 5 €\nHALT()\n';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const WINDOWS_1252 = Buffer.from('| caf\xe9, c\x9cur, 5 \x80\r\nHALT()\r\n', 'latin1');

function edited(bytes, change) {
  const { text, format } = decodeText(bytes);
  return Buffer.from(encodeText(change(text), format));
}

describe.each([
  ['UTF-8', Buffer.from(CLEAN)],
  ['CRLF', Buffer.from(CLEAN.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(CLEAN.replaceAll('\n', '\r'))],
  ['mixed line ends', Buffer.from(CLEAN.replace('\n', '\r\n'))],
  ['a byte order mark', Buffer.from(`\ufeff${CLEAN}`)],
  ['UTF-16LE', utf16(CLEAN)],
  ['UTF-16BE', utf16(CLEAN).swap16()],
  ['Windows-1252', WINDOWS_1252],
])('%s', (_, bytes) => {
  test('reads like a clean file', () => expect(decodeText(bytes).text).toBe(CLEAN));
  test('is saved byte for byte', () => expect(edited(bytes, (text) => text)).toEqual(bytes));
  test('holds any typed text', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'aé€λ→😀Ã©\n ') });
    fc.assert(fc.property(typed, (text) => decodeText(edited(bytes, () => text)).text === text));
  });
});

test('any bytes that are read at all are saved unchanged', () => {
  const bytes = fc.array(fc.constantFrom(0x0a, 0x0d, 0x41, 0x81, 0xa9, 0xc3, 0xe9), { maxLength: 30 });
  fc.assert(
    fc.property(bytes, (values) => edited(Buffer.from(values), (text) => text).equals(Buffer.from(values))),
  );
});

test('in a file of mixed line ends, old lines keep theirs and new ones get the commonest', () => {
  const saved = edited(Buffer.from('a\r\nb\nc\r\nd'), (text) => `new\n${text}`);
  expect(saved.toString()).toBe('new\r\na\r\nb\nc\r\nd');
});

test.each([
  ['a ZIP', Buffer.from('PK\x03\x04\0\0')],
  ['UTF-16 without a mark', Buffer.from(CLEAN, 'utf16le')],
  ['Windows-1252 after a UTF-8 mark', Buffer.concat([Buffer.from('\ufeff'), WINDOWS_1252])],
  ['UTF-16 cut short', utf16(CLEAN).subarray(0, 9)],
])('%s is refused by name', (_, bytes) => {
  expect(() => decodeText(bytes, 'a.asm')).toThrow(/a\.asm is not plain text, is damaged, or is UTF-16/);
});
