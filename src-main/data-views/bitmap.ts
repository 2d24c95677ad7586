// Memory read as pixels.

/** A word of memory, or one of its bits. */
export interface Spot {
  byteAddress: number;
  bit?: number;
}

export interface BitmapFormat {
  byteAddress: number;
  width: number;
  height: number;
  bitsPerPixel: number;
  /** Which bits of a word hold its leftmost pixel. */
  leftmost: 'low' | 'high';
  /** Where y is 0. */
  firstRow: 'top' | 'bottom';
  /** Whether each row starts a new word, and does not go on where the last one ended. */
  paddedRows: boolean;
}

/** As drawn, with y growing downward. */
export interface Pixel {
  x: number;
  y: number;
}

/** `bit` is its lowest. */
export interface WrongPixel extends Pixel, Required<Spot> {
  kind: 'missing' | 'extra' | 'shade';
  actual: number;
  expected: number;
}

type PixelRun = Pixel & { width: number; height: 1 };

/** Where each pixel of a bitmap lies in memory. */
export class Bitmap {
  readonly pixelsPerWord: number;
  readonly wordCount: number;
  /** Pixels from the start of a row to that of the next. */
  private readonly stride: number;

  constructor(readonly format: BitmapFormat) {
    const { width, height, bitsPerPixel, paddedRows } = format;
    this.pixelsPerWord = 32 / bitsPerPixel;
    this.stride = paddedRows ? Math.ceil(width / this.pixelsPerWord) * this.pixelsPerWord : width;
    this.wordCount = Math.ceil((this.stride * height) / this.pixelsPerWord);
  }

  /** From the program's y to the drawn one, and back. */
  flip(y: number): number {
    return this.format.firstRow === 'top' ? y : this.format.height - 1 - y;
  }

  /** The lowest bit of the pixel at a point, if there is one. */
  spotAt(point: Pixel): Required<Spot> | undefined {
    const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
    if (x < 0 || x >= this.format.width || y < 0 || y >= this.format.height) return undefined;
    const index = this.flip(y) * this.stride + x;
    return {
      byteAddress: this.format.byteAddress + 4 * Math.floor(index / this.pixelsPerWord),
      bit: this.mirror(index % this.pixelsPerWord) * this.format.bitsPerPixel,
    };
  }

  /** Calls `visit` for each pixel of a word, with its lowest bit. A word outside the bitmap has none. */
  forEachPixel(byteAddress: number, visit: (x: number, y: number, bit: number) => void): void {
    const { width, height, bitsPerPixel } = this.format;
    const first = ((byteAddress - this.format.byteAddress) / 4) * this.pixelsPerWord;
    if (first < 0) return;
    for (let place = 0; place < this.pixelsPerWord; place++) {
      const x = (first + place) % this.stride;
      const row = (first + place - x) / this.stride;
      if (x < width && row < height) visit(x, this.flip(row), this.mirror(place) * bitsPerPixel);
    }
  }

  /** The pixel of a bit, or the run of a word's pixels in each row that it reaches. */
  areasOf({ byteAddress, bit }: Spot): PixelRun[] {
    const areas: PixelRun[] = [];
    this.forEachPixel(byteAddress, (x, y, lowest) => {
      if (bit !== undefined && (bit < lowest || bit >= lowest + this.format.bitsPerPixel)) return;
      const last = areas.at(-1);
      if (last?.y === y) last.width++;
      else areas.push({ x, y, width: 1, height: 1 });
    });
    return areas;
  }

  /** The value of the pixel whose lowest bit is `bit`. */
  valueIn(word: number, bit: number): number {
    return (word << (32 - bit - this.format.bitsPerPixel)) >>> (32 - this.format.bitsPerPixel);
  }

  /** The pixels that differ from those of some words, which are given with their byte addresses. */
  wrongPixels(words: Iterable<[number, number]>, wordAt: (byteAddress: number) => number): WrongPixel[] {
    const pixels: WrongPixel[] = [];
    for (const [byteAddress, word] of words) {
      this.forEachPixel(byteAddress, (x, y, bit) => {
        const [actual, expected] = [this.valueIn(wordAt(byteAddress), bit), this.valueIn(word, bit)];
        const kind = actual === 0 ? 'missing' : expected === 0 ? 'extra' : 'shade';
        if (actual !== expected) pixels.push({ x, y, byteAddress, bit, kind, actual, expected });
      });
    }
    return pixels;
  }

  private mirror(place: number): number {
    return this.format.leftmost === 'low' ? place : this.pixelsPerWord - 1 - place;
  }
}
