import { Container } from 'pixi.js';
import type { Camera } from '../../ui/pixi/pan-zoom';
import type { Bitmap } from '../../../src-main/data-views/bitmap';
import { BitmapSprite } from './bitmap-sprite';

/** Holds the sprite of whichever bitmap a picture has now. */
export class BitmapLayer extends Container {
  private sprite: BitmapSprite | undefined;

  /** Places the bitmap's sprite under a camera. It is a new one if the format has changed. */
  show(bitmap: Bitmap, { x, y, scale }: Camera): BitmapSprite {
    if (!this.sprite || JSON.stringify(this.sprite.bitmap.format) !== JSON.stringify(bitmap.format)) {
      this.sprite?.destroy({ texture: true, textureSource: true });
      this.sprite = this.addChild(new BitmapSprite(bitmap));
    }
    // Shrunk, sharp pixels would lose whole lines.
    this.sprite.texture.source.scaleMode = scale * devicePixelRatio < 1 ? 'linear' : 'nearest';
    this.position.set(x, y);
    this.scale.set(scale);
    return this.sprite;
  }
}

/** Whole device pixels to a pixel keep all lines equally thick. A pane too small for two takes what it can get. */
export function snapToPixels(scale: number): number {
  const devicePixels = scale * devicePixelRatio;
  return (devicePixels >= 2 ? Math.floor(devicePixels) : devicePixels) / devicePixelRatio;
}
