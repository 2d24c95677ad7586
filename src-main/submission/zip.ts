// Reads ZIPs that anyone may have made, by their index. Nothing is unpacked to disk, and nothing larger than the caller
// allows. fflate's own reader needs the whole ZIP in memory, and checks neither sizes nor checksums.
import { utf8toString } from '@exodus/bytes/utf8.js';
import { buf as crc32 } from 'crc-32';
import { inflateInto } from '../base/inflate';
import { isRefusal, Refusal } from '../base/refusal';
import type { Files } from '../platform/files';

/** Bytes that can be read in part. */
export interface ByteSource {
  size: number;
  read(start: number, end: number): Uint8Array;
}

/** Plain data, so that another thread can unpack it. */
export interface ZipEntry {
  /** With forward slashes, and otherwise as the ZIP has it: it may well lead outside. */
  path: string;
  /** Unpacked, as the ZIP claims. */
  size: number;
  packedSize: number;
  offset: number;
  method: number;
  checksum: number;
  isLocked: boolean;
}

const SIGNATURES = { file: 0x04034b50, index: 0x02014b50, end: 0x06054b50, end64: 0x06064b50 };
const HEADER_BYTES = { file: 30, index: 46, end: 22, end64: 56, locator64: 20 };
const [STORED, DEFLATED] = [0, 8];
const [ZIP64_FIELD, UNICODE_PATH_FIELD] = [0x0001, 0x7075];
const IN_ZIP64_FIELD = 0xffff_ffff;
/** The longest comment, and as much again of what mail and upload forms append. */
const MOST_TRAILING_BYTES = 2 ** 17;
const MOST_INDEX_BYTES = 2 ** 26;

const CUT_SHORT = 'The ZIP is empty or cut short, or is another kind of archive that was renamed.';
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

export const isZipName = (path: string): boolean => /\.zip$/i.test(path);

export function sourceOfBytes(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: (start, end) => bytes.subarray(start, end) };
}

export function sourceOfFile(files: Files, path: string): ByteSource {
  const facts = files.stat(path);
  if (facts?.kind !== 'file')
    throw new Refusal(facts ? `${path} is not a file.` : `Can't read ${path}: there is no such file.`);
  return { size: facts.size, read: (start, end) => files.readRange(path, start, end) };
}

/** The files of a ZIP, without its folders. Any trouble with it is a refusal. */
export function listZip(source: ByteSource, mostEntries: number): ZipEntry[] {
  return orRefuseDamage(() => {
    const { count, start, end, shift } = findIndex(source);
    if (count > mostEntries || end - start > MOST_INDEX_BYTES)
      throw new Refusal(`The ZIP holds ${count} files, and at most ${mostEntries} are read.`);
    const index = source.read(start, end);
    const entries: ZipEntry[] = [];
    for (let at = 0, left = count; left > 0; left--) {
      const { entry, length } = readEntry(index.subarray(at));
      if (!entry.path.endsWith('/')) entries.push({ ...entry, offset: entry.offset + shift });
      at += length;
    }
    return entries;
  });
}

export function unpack(source: ByteSource, entry: ZipEntry, mostMegabytes: number): Uint8Array {
  const { path, size, packedSize, offset, method } = entry;
  const megabytes = Math.max(size, packedSize) / 2 ** 20;
  if (megabytes > mostMegabytes) {
    throw new Refusal(
      `${path} is too large: it unpacks to ${Math.ceil(megabytes)} MB, and at most ${mostMegabytes} MB are read.`,
    );
  }
  if (entry.isLocked) throw new Refusal(`${path} is locked with a password.`);
  if (method !== STORED && method !== DEFLATED)
    throw new Refusal(`${path} is compressed by an unusual method. Unpack the ZIP, and check the folder.`);
  return orRefuseDamage(() => {
    const header = viewOf(source.read(offset, offset + HEADER_BYTES.file));
    if (header.getUint32(0, true) !== SIGNATURES.file) throw new Error(`${path} is not where the index says`);
    const start = offset + HEADER_BYTES.file + header.getUint16(26, true) + header.getUint16(28, true);
    const packed = source.read(start, start + packedSize);
    const content = method === STORED ? packed : new Uint8Array(size);
    if (method === DEFLATED && inflateInto(content, packed) === undefined)
      throw new Error(`${path} has too many bytes`);
    if (crc32(content) >>> 0 !== entry.checksum) throw new Error(`the checksum of ${path} is wrong`);
    return content;
  });
}

/** `shift` counts the bytes that were put in front of the ZIP. */
function findIndex(source: ByteSource): { count: number; start: number; end: number; shift: number } {
  const tailStart = Math.max(0, source.size - MOST_TRAILING_BYTES);
  const tail = viewOf(source.read(tailStart, source.size));
  let at = tail.byteLength - HEADER_BYTES.end;
  while (at >= 0 && tail.getUint32(at, true) !== SIGNATURES.end) at--;
  if (at < 0) throw new Refusal(CUT_SHORT);

  const at64 = at - HEADER_BYTES.locator64 - HEADER_BYTES.end64;
  const isZip64 = at64 >= 0 && tail.getUint32(at64, true) === SIGNATURES.end64;
  const [count, length, offset] = isZip64
    ? [32, 40, 48].map((field) => Number(tail.getBigUint64(at64 + field, true)))
    : [tail.getUint16(at + 10, true), tail.getUint32(at + 12, true), tail.getUint32(at + 16, true)];
  const end = tailStart + (isZip64 ? at64 : at);
  if (length + offset > end) throw new Error('a part of it is missing');
  const shift = end - length - offset;
  // What is left of a ZIP of ZIPs may end in the index of one of those.
  if (shift > 0 && viewOf(source.read(0, 4)).getUint32(0, true) === SIGNATURES.file)
    throw new Refusal(CUT_SHORT);
  return { count, start: end - length, end, shift };
}

function readEntry(bytes: Uint8Array): { entry: ZipEntry; length: number } {
  const view = viewOf(bytes);
  if (view.getUint32(0, true) !== SIGNATURES.index) throw new Error('its index is garbled');
  const nameEnd = HEADER_BYTES.index + view.getUint16(28, true);
  const fieldsEnd = nameEnd + view.getUint16(30, true);
  let name = bytes.subarray(HEADER_BYTES.index, nameEnd);
  let numbers = [24, 20, 42].map((field) => view.getUint32(field, true));

  for (let at = nameEnd; at + 4 <= fieldsEnd; at += 4 + view.getUint16(at + 2, true)) {
    const field = view.getUint16(at, true);
    if (field === UNICODE_PATH_FIELD) name = bytes.subarray(at + 9, at + 4 + view.getUint16(at + 2, true));
    if (field !== ZIP64_FIELD) continue;
    let next = at - 4;
    numbers = numbers.map((short) =>
      short === IN_ZIP64_FIELD ? Number(view.getBigUint64((next += 8), true)) : short,
    );
  }
  const [size, packedSize, offset] = numbers;
  const entry = {
    path: decodeName(name)
      .replaceAll('\\', '/')
      .replace(/^(\.\/)+/, '')
      // The name gets printed, and must not steer a terminal.
      .replace(/\p{Cc}/gu, '?'),
    size,
    packedSize,
    offset,
    method: view.getUint16(10, true),
    checksum: view.getUint32(16, true),
    isLocked: (view.getUint16(8, true) & 1) !== 0,
  };
  return { entry, length: fieldsEnd + view.getUint16(32, true) };
}

/** macOS writes UTF-8 without saying so, and Windows writes the format's own code page. */
function decodeName(name: Uint8Array): string {
  try {
    return utf8toString(name);
  } catch {
    return Array.from(name, (byte) => CP437[byte - 128] ?? String.fromCharCode(byte)).join('');
  }
}

function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

function orRefuseDamage<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (isRefusal(error)) throw error;
    const reason = error instanceof RangeError ? 'a part of it is missing' : (error as Error).message;
    throw new Refusal(`The ZIP is damaged (${reason}).`);
  }
}
