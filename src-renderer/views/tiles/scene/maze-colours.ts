import { Color } from 'pixi.js';
import { FARTHEST, OVERVIEW_SOLUTION, Tile } from '../../../../src-main/protocol/tiles';
import { packColor } from '../../../ui/pixi/pixel-sprite';
import type { Theme } from '../../../ui/theme';

export interface MazeColours {
  wall: string;
  floor: string;
  solution: string;
  active: string;
  walker: string;
  unreachable: string;
  /** From the entrance to the farthest room. */
  distances: string[];
}

/** The solution stands out from floor and walls by its lightness too. */
export const MAZE_COLOURS: Record<Theme, MazeColours> = {
  light: {
    wall: '#2b3350',
    floor: '#ffffff',
    solution: '#f0451f',
    active: '#86a5ff',
    walker: '#1f4fe0',
    unreachable: '#8a92a3',
    distances: ['#fff8d9', '#d2f3d3', '#a9e3ee', '#b3c3fb', '#d9b4f2'],
  },
  dark: {
    wall: '#0b0d13',
    floor: '#59627d',
    solution: '#ffd24d',
    active: '#8ba7ff',
    walker: '#ffffff',
    unreachable: '#3a3f4e',
    distances: ['#4f9d7c', '#35879c', '#4567bd', '#7552b5', '#a8487f'],
  },
  contrast: {
    wall: '#ffffff',
    floor: '#000000',
    solution: '#ff7a00',
    active: '#0077c8',
    walker: '#ffe600',
    unreachable: '#808080',
    distances: ['#000000', '#00343c', '#0a2a78', '#4a1478', '#70103c'],
  },
};

/** By `Tile`. Without `floor`, what lies beneath shows through. */
export function tilePalette(colours: MazeColours, shows: { floor: boolean; solution: boolean }): Uint32Array {
  const palette = new Uint32Array(4);
  palette[Tile.Wall] = packColor(colours.wall);
  palette[Tile.Floor] = shows.floor ? packColor(colours.floor) : 0;
  palette[Tile.Solution] = shows.solution ? packColor(colours.solution) : palette[Tile.Floor];
  palette[Tile.Active] = packColor(colours.active);
  return palette;
}

/** By the bytes of an overview. `wallShare` darkens it as the walls would, where they are too small to draw. */
export function overviewPalette(
  colours: MazeColours,
  wallShare: number,
  showsSolution: boolean,
): Uint32Array {
  return Uint32Array.from({ length: 256 }, (_, byte) =>
    packColor(
      showsSolution && byte & OVERVIEW_SOLUTION
        ? colours.solution
        : mix(shadeOf(colours, byte), colours.wall, wallShare),
    ),
  );
}

/** The colour of the distance in an overview's byte. */
export function shadeOf({ distances, unreachable }: MazeColours, byte: number): string {
  if (byte === 0) return unreachable;
  const along = (Math.max(0, (byte & FARTHEST) - 1) / FARTHEST) * (distances.length - 1);
  return mix(distances[Math.floor(along)], distances[Math.floor(along) + 1], along % 1);
}

function mix(from: string, to: string, share: number): string {
  const [first, second] = [from, to].map((colour) => new Color(colour).toRgbArray());
  return new Color(first.map((channel, index) => channel + (second[index] - channel) * share)).toHex();
}
