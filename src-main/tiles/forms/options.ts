import { Refusal } from '../../base/refusal';

export const STYLES = ['text', 'blocks', 'pipes', 'compact'] as const;
export const ENCODINGS = ['utf8', 'cp866'] as const;
const FORMATS = ['txt', 'bmp', 'png', 'svg'] as const;

export type Style = (typeof STYLES)[number];
export type Encoding = (typeof ENCODINGS)[number];
export type Format = (typeof FORMATS)[number];

export const DEFAULT_SCALE = 10;
export const MOST_SCALE = 1000;

/** How a maze is written. `style` and `encoding` apply to text, and `scale`, the pixels of a tile, to images. */
export interface Form {
  format: Format;
  style: Style;
  encoding: Encoding;
  scale: number;
  withSolution: boolean;
}

export function formatOf(path: string): Format {
  const format = FORMATS.find((name) => path.toLowerCase().endsWith(`.${name}`));
  if (!format) throw new Refusal(`${path} must end in .txt, .bmp, .png or .svg.`);
  return format;
}
