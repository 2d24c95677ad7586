import { LIT, type Box } from '../../../../src-main/protocol/tiles';
import type { Point } from '../../../ui/pixi/pan-zoom';
import { packColor } from '../../../ui/pixi/pixel-sprite';
import { ART, ART_PIXELS, coloursOf, FLOORS, INKS, WALL_FACE } from './dungeon-art';

/** Red, green and blue, from 0 to a little over 1. */
type Light = [number, number, number];

const DAYLIGHT: Light = [1, 1, 1];
const REMEMBERED: Light = [0.38, 0.42, 0.5];
const TORCH: Light = [1.4, 1.22, 0.74];
const TORCH_REACH = 9;
/** The top rows of a tile that lie in the shadow of a wall above. */
const SHADOW_ROWS = 2;
const SHADOW = 0.62;

const WALL = '#'.charCodeAt(0);
const DIRT = '%'.charCodeAt(0);

const pack = (rows: string): Uint32Array =>
  Uint32Array.from(coloursOf(rows), (colour) => (colour ? packColor(colour) : 0));
const floors = FLOORS.map(pack);
const wallFace = pack(WALL_FACE);
const drawings = new Map(Object.entries(ART).map(([tile, { rows }]) => [tile.charCodeAt(0), pack(rows)]));

/** By character, for a dungeon seen from too far for its art. */
export const MAP_PALETTE = new Uint32Array(128).fill(packColor(INKS.e));
for (const [tile, { mapInk }] of Object.entries(ART))
  MAP_PALETTE[tile.charCodeAt(0)] = packColor(INKS[mapInk]);

/** Painting a tile takes those above and below it. */
export function withNeighbours(box: Box): Box {
  return { ...box, top: box.top - 1, height: box.height + 2 };
}

/** `bytes` are those of `withNeighbours(box)`. Without a `torch`, all is lit evenly. */
export function paintDungeon(
  pixels: Uint32Array,
  bytes: Uint8Array,
  box: Box,
  torch: Point | undefined,
): void {
  const stride = box.width * ART_PIXELS;
  pixels.fill(0);
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      const index = (y + 1) * box.width + x;
      if (bytes[index] === 0) continue;
      const [above, tile, below] = [-box.width, 0, box.width].map((step) => bytes[index + step] & ~LIT);
      const place = { x: box.left + x, y: box.top + y };
      const drawing = tile === WALL && below !== WALL && below !== 0 ? wallFace : drawings.get(tile);
      const floor = floorAt(place);
      const light = bytes[index] & LIT ? lightAt(place, torch) : REMEMBERED;
      // Creatures and treasure in sight keep their own colours.
      const inkLight = light === REMEMBERED || tile === WALL || tile === DIRT ? light : DAYLIGHT;
      const shadowRows = above === WALL || above === DIRT ? SHADOW_ROWS : 0;
      for (let row = 0; row < ART_PIXELS; row++) {
        const start = (y * ART_PIXELS + row) * stride + x * ART_PIXELS;
        for (let column = 0; column < ART_PIXELS; column++) {
          const ink = drawing?.[row * ART_PIXELS + column];
          pixels[start + column] = ink
            ? illuminate(ink, inkLight, 1)
            : illuminate(floor[row * ART_PIXELS + column], light, row < shadowRows ? SHADOW : 1);
        }
      }
    }
  }
}

/** Mostly the plain slab, and always the same for one tile. */
function floorAt({ x, y }: Point): Uint32Array {
  return floors[Math.imul(Math.imul(x, 73) ^ Math.imul(y * y + x, 151), 0x9e3779b9) >>> 28] ?? floors[0];
}

function lightAt({ x, y }: Point, torch: Point | undefined): Light {
  if (!torch) return DAYLIGHT;
  const near = Math.max(0, 1 - (Math.hypot(x - torch.x, y - torch.y) / TORCH_REACH) ** 1.5);
  return TORCH.map((bright, channel) => REMEMBERED[channel] + (bright - REMEMBERED[channel]) * near) as Light;
}

function illuminate(colour: number, light: Light, shade: number): number {
  const red = Math.min(255, (colour & 0xff) * light[0] * shade);
  const green = Math.min(255, ((colour >> 8) & 0xff) * light[1] * shade);
  const blue = Math.min(255, ((colour >> 16) & 0xff) * light[2] * shade);
  return 0xff000000 | (blue << 16) | (green << 8) | red;
}
