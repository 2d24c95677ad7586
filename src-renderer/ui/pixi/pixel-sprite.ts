import { CanvasSource, Color, Sprite, Texture } from 'pixi.js';

/** A colour as one element of `PixelSprite.pixels`. */
export function packColor(color: string, alpha = 1): number {
  const [red, green, blue] = Color.shared.setValue(color).toUint8RgbArray();
  return ((Math.round(alpha * 255) << 24) | (blue << 16) | (green << 8) | red) >>> 0;
}

/** A picture that is set pixel by pixel and stays sharp at any scale. */
export class PixelSprite extends Sprite {
  /** Row by row. Call `flush` after changing them. */
  readonly pixels: Uint32Array;
  private readonly image: ImageData;
  private readonly surface: CanvasRenderingContext2D;

  constructor(width: number, height: number) {
    // A BufferImageSource would never update on the canvas renderer.
    const source = new CanvasSource({ width, height, scaleMode: 'nearest', transparent: true });
    super(new Texture({ source }));
    this.surface = source.context2D;
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  flush(): void {
    this.surface.putImageData(this.image, 0, 0);
    this.texture.source.update();
  }
}
