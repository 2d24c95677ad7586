import type { Container, Sprite } from 'pixi.js';
import type { Box } from '../../../../src-main/protocol/tiles';
import type { Camera } from '../../../ui/pixi/pan-zoom';
import type { Size } from '../../../ui/pixi/stage';

/** Draws one board. */
export interface BoardScene extends Container {
  /** Reads the stores, and so runs again when they change. */
  update(camera: Camera, viewport: Size): void;
}

/** Below this many screen pixels for one of its own, a sprite is smoothed. */
const LEAST_SHARP_SCALE = 2;

/** Lays a sprite over a box of tiles, on whole pixels, so that no seam shows between neighbours. */
export function place(
  sprite: Sprite,
  { left, top, width, height }: Box,
  { x, y, scale }: Camera,
  isSharp = scale >= LEAST_SHARP_SCALE,
): void {
  sprite.position.set(Math.round(x + left * scale), Math.round(y + top * scale));
  sprite.setSize(
    Math.max(1, Math.round(x + (left + width) * scale) - sprite.x),
    Math.max(1, Math.round(y + (top + height) * scale) - sprite.y),
  );
  sprite.texture.source.scaleMode = isSharp ? 'nearest' : 'linear';
}

export function boxInSight({ x, y, scale }: Camera, viewport: Size): Box {
  return {
    left: -x / scale,
    top: -y / scale,
    width: viewport.width / scale,
    height: viewport.height / scale,
  };
}

export function overlap(first: Box, second: Box): Box {
  const [left, top] = [Math.max(first.left, second.left), Math.max(first.top, second.top)];
  return {
    left,
    top,
    width: Math.min(first.left + first.width, second.left + second.width) - left,
    height: Math.min(first.top + first.height, second.top + second.height) - top,
  };
}

export function wholeOf({ width, height }: Size): Box {
  return { left: 0, top: 0, width, height };
}

/** Sets each pixel to the palette's colour for its byte. */
export function paintIndexed(pixels: Uint32Array, bytes: Uint8Array, palette: Uint32Array): void {
  for (let index = 0; index < pixels.length; index++) pixels[index] = palette[bytes[index]];
}

/** Frees the canvases behind sprites too. */
export const WITH_TEXTURES = { children: true, texture: true, textureSource: true };
