import { inBatches } from './batches';
import type { Picture } from './picture';

const encoder = new TextEncoder();
const [MOVE, LINE, SPACE, ZERO] = encoder.encode('mh 0');
/** `m`, a gap, ` 0h` and a length, of which neither number has more digits than it counts pixels. */
const MOST_BYTES_A_PIXEL = 6;

/** An SVG file in pieces. The first colour is the background, and runs of the others are strokes. */
export function streamSvg(picture: Picture, scale: number = 1): Iterable<Uint8Array> {
  return inBatches(elements(picture, scale));
}

function* elements(picture: Picture, scale: number): Generator<Uint8Array> {
  const { width, height } = picture;
  const colours = picture.palette.map((colour) => `#${colour.toString(16).padStart(6, '0')}`);
  yield encoder.encode(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" ` +
      `viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges" fill="none">\n` +
      `<rect width="${width}" height="${height}" fill="${colours[0]}"/>\n`,
  );
  const path = new Uint8Array(MOST_BYTES_A_PIXEL * width);
  const ending = encoder.encode('"/>\n');
  for (let y = 0; y < height; y++) {
    const row = picture.row(y);
    for (let colour = 1; colour < colours.length; colour++) {
      if (!row.includes(colour)) continue;
      yield encoder.encode(`<path stroke="${colours[colour]}" d="M0 ${y}.5`);
      yield path.subarray(0, writeRuns(row, colour, path));
      yield ending;
    }
  }
  yield encoder.encode('</svg>\n');
}

/** Returns the number of bytes written. */
function writeRuns(row: Uint8Array, colour: number, path: Uint8Array): number {
  let length = 0;
  for (let x = 0, pen = 0; x < row.length; x++) {
    if (row[x] !== colour) continue;
    const start = x;
    while (x < row.length && row[x] === colour) x++;
    path[length++] = MOVE;
    length = writeNumber(start - pen, path, length);
    path[length++] = SPACE;
    path[length++] = ZERO;
    path[length++] = LINE;
    length = writeNumber(x - start, path, length);
    pen = x;
  }
  return length;
}

function writeNumber(value: number, path: Uint8Array, offset: number): number {
  if (value >= 10) offset = writeNumber(Math.floor(value / 10), path, offset);
  path[offset] = ZERO + (value % 10);
  return offset + 1;
}
