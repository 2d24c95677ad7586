import type { Graphics } from 'pixi.js';
import type { LabelLayer, LabelStyle } from './label-layer';
import type { Camera, Point } from './pan-zoom';
import type { Size } from './stage';
import { themeValue } from './theme';

export type Area = Point & Size;

/** Traces a zoomed picture in the pane's own pixels, so that lines keep their weight at any zoom. */
export class Sketch {
  constructor(
    readonly graphics: Graphics,
    readonly labels: LabelLayer,
    readonly camera: Camera,
    readonly viewport: Size,
  ) {}

  toScreen({ x, y }: Point): Point {
    return { x: this.camera.x + x * this.camera.scale, y: this.camera.y + y * this.camera.scale };
  }

  /** Traces an area of the picture. `grow` widens it on every side, in the pane's pixels. */
  area(area: Area, grow = 0): Graphics {
    const { x, y } = this.toScreen(area);
    const { scale } = this.camera;
    return this.graphics.rect(
      x - grow,
      y - grow,
      area.width * scale + 2 * grow,
      area.height * scale + 2 * grow,
    );
  }

  /** The part of the picture that is in sight. */
  get inSight(): Area {
    const { x, y, scale } = this.camera;
    return {
      x: -x / scale,
      y: -y / scale,
      width: this.viewport.width / scale,
      height: this.viewport.height / scale,
    };
  }
}

/** Labels in the code's font, in the colour of a theme token. */
export function monospace(pixels: number, token: string, align?: CanvasTextAlign): LabelStyle {
  return { font: `${Math.round(pixels)}px ${themeValue('--font-mono')}`, color: themeValue(token), align };
}
