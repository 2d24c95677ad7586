import { Refusal } from '../base/refusal';
import { inBatches } from './batches';
import { bitDepth, packRow, type Picture } from './picture';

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
  const header = Buffer.alloc(paletteOffset + 4 * palette.length);
  const fileBytes = header.length + pixelBytes;
  if (fileBytes > MOST_FILE_BYTES) {
    const gibibytes = (fileBytes / 2 ** 30).toFixed(1);
    throw new Refusal(
      `This BMP would take ${gibibytes} GiB, and the format ends at 4 GiB. Use a smaller scale, or PNG.`,
    );
  }
  header.write('BM', 0, 'ascii');
  header.writeUInt32LE(fileBytes, 2);
  header.writeUInt32LE(header.length, 10);
  header.writeUInt32LE(INFO_HEADER_BYTES, 14);
  header.writeInt32LE(width * scale, 18);
  header.writeInt32LE(height * scale, 22);
  header.writeUInt16LE(1, 26);
  header.writeUInt16LE(depth, 28);
  header.writeUInt32LE(pixelBytes, 34);
  header.writeInt32LE(PIXELS_PER_METRE, 38);
  header.writeInt32LE(PIXELS_PER_METRE, 42);
  header.writeUInt32LE(palette.length, 46);
  palette.forEach((colour, index) => header.writeUInt32LE(colour, paletteOffset + 4 * index));
  return header;
}
