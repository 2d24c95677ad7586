import { Refusal } from '../../base/refusal';
import { inBatches } from '../../images/batches';
import { streamBmp } from '../../images/bmp';
import type { Picture } from '../../images/picture';
import { streamPng } from '../../images/png';
import { streamSvg } from '../../images/svg';
import type { Deflate } from '../../platform/deflate';
import type { BytePieces } from '../../platform/files';
import type { Dungeon } from '../dungeon/dungeon';
import { dungeonPicture } from '../dungeon/picture';
import type { Maze } from '../maze';
import type { OnProgress } from '../progress';
import type { Form, Format } from './options';
import { mazeText, textLines } from './text';

/** By `Tile`. */
const MAZE_PALETTE = [0x000000, 0xffffff, 0xe5484d];
const ASCII = String.fromCharCode(...Array(128).keys());
const MOST_PIXELS = 50e9;
const MOST_PIXELS_A_SIDE = 1e6;

/** The solution shows only if `solve` has marked it. */
export function mazeFile(maze: Maze, form: Form, deflate: Deflate, onProgress?: OnProgress): BytePieces {
  const { format, encoding, scale, withSolution } = form;
  if (format === 'txt') return inBatches(textLines(reporting(mazeText(maze, form), onProgress), encoding));
  const tiles = new Uint8Array(maze.width);
  const picture: Picture = {
    width: maze.width,
    height: maze.height,
    palette: withSolution ? MAZE_PALETTE : MAZE_PALETTE.slice(0, 2),
    row: (y) => maze.paintRow(y, 0, tiles, withSolution),
  };
  return imageFile(reporting(picture, onProgress), format, scale, deflate);
}

export function dungeonFile(
  dungeon: Dungeon,
  { format, scale }: Pick<Form, 'format' | 'scale'>,
  deflate: Deflate,
  onProgress?: OnProgress,
): BytePieces {
  if (format !== 'txt')
    return imageFile(reporting(dungeonPicture(dungeon), onProgress), format, scale, deflate);
  const { width, height, tiles } = dungeon;
  const row = (y: number): Uint8Array => tiles.subarray(y * width, (y + 1) * width);
  return inBatches(textLines(reporting({ width, height, alphabet: ASCII, row }, onProgress), 'utf8'));
}

function imageFile(
  picture: Picture,
  format: Exclude<Format, 'txt'>,
  scale: number,
  deflate: Deflate,
): BytePieces {
  const [width, height] = [picture.width * scale, picture.height * scale];
  if (format !== 'svg' && (width * height > MOST_PIXELS || Math.max(width, height) > MOST_PIXELS_A_SIDE)) {
    throw new Refusal(
      `At scale ${scale} this image would be ${width}×${height} pixels. ` +
        'The limits are a million a side and 50 billion in all. Use a smaller scale, or SVG.',
    );
  }
  if (format === 'png') return streamPng(picture, scale, deflate);
  return (format === 'bmp' ? streamBmp : streamSvg)(picture, scale);
}

/** The same rows, counted as they are read. */
function reporting<Rows extends Pick<Picture, 'height' | 'row'>>(rows: Rows, onProgress?: OnProgress): Rows {
  let read = 0;
  return {
    ...rows,
    row(y: number) {
      onProgress?.(read++ / rows.height);
      return rows.row(y);
    },
  };
}
