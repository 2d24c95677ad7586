import { Refusal } from '../base/refusal';
import { inBatches } from './batches';
import { bitDepth, packRow, type Picture } from './picture';

/** `BM`. */
const SIGNATURE = 0x424d;
const DEPTHS = [1, 4, 8];
const FILE_HEADER_BYTES = 14;
const INFO_HEADER_BYTES = 40;
const PIXELS_PER_METRE = 3780;
const MOST_FILE_BYTES = 2 ** 32 - 1;

/** An uncompressed BMP file in pieces. Refuses at once a picture that the format can't hold. */
export function streamBmp(picture: Picture, scale: number = 1): Iterable<Uint8Array> {
  const depth = bitDepth(picture, DEPTHS);
  const line = new Uint8Array(4 * Math.ceil((picture.width * scale * depth) / 32));
  const header = head(picture, scale, depth, line.length * picture.height * scale);

  function* pieces(): Generator<Uint8Array> {
    yield header;
    for (let y = picture.height - 1; y >= 0; y--) {
      packRow(picture.row(y), scale, depth, line);
      for (let copy = 0; copy < scale; copy++) yield line;
    }
  }
  return inBatches(pieces());
}

function head(
  { width, height, palette }: Picture,
  scale: number,
  depth: number,
  pixelBytes: number,
): Uint8Array {
  const paletteOffset = FILE_HEADER_BYTES + INFO_HEADER_BYTES;
  const header = new DataView(new ArrayBuffer(paletteOffset + 4 * palette.length));
  const fileBytes = header.byteLength + pixelBytes;
  if (fileBytes > MOST_FILE_BYTES) {
    const gibibytes = (fileBytes / 2 ** 30).toFixed(1);
    throw new Refusal(
      `This BMP would take ${gibibytes} GiB, and the format ends at 4 GiB. Use a smaller scale, or PNG.`,
    );
  }
  header.setUint16(0, SIGNATURE);
  header.setUint32(2, fileBytes, true);
  header.setUint32(10, header.byteLength, true);
  header.setUint32(14, INFO_HEADER_BYTES, true);
  header.setUint32(18, width * scale, true);
  header.setUint32(22, height * scale, true);
  header.setUint16(26, 1, true);
  header.setUint16(28, depth, true);
  header.setUint32(34, pixelBytes, true);
  header.setUint32(38, PIXELS_PER_METRE, true);
  header.setUint32(42, PIXELS_PER_METRE, true);
  header.setUint32(46, palette.length, true);
  palette.forEach((colour, index) => header.setUint32(paletteOffset + 4 * index, colour, true));
  return new Uint8Array(header.buffer);
}
