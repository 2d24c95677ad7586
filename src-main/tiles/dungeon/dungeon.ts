import type { Size } from '../size';

const code = (character: string): number => character.charCodeAt(0);

/** A tile is the character that draws it. */
export const WALL = code('#');
export const DIRT = code('%');
export const FLOOR = code('.');
export const CLOSED_DOOR = code('+');
export const OPEN_DOOR = code(',');
export const ENTRANCE = code('>');
export const EXIT = code('<');
export const PLAYER = code('@');
export const GOLD = code('$');

export interface Species {
  tile: number;
  name: string;
  health: number;
  damage: number;
}

/** Weakest first. The further from the entrance, the later in this list. */
export const BESTIARY: Species[] = [
  { tile: code('r'), name: 'rat', health: 2, damage: 1 },
  { tile: code('b'), name: 'bat', health: 3, damage: 1 },
  { tile: code('s'), name: 'spider', health: 4, damage: 2 },
  { tile: code('g'), name: 'goblin', health: 5, damage: 3 },
  { tile: code('S'), name: 'skeleton', health: 7, damage: 3 },
  { tile: code('R'), name: 'giant reptile', health: 10, damage: 4 },
  { tile: code('D'), name: 'dragon', health: 14, damage: 6 },
];

export interface Dungeon extends Size {
  /** Row after row. The outermost are walls. */
  tiles: Uint8Array;
}

export function isSolid(tile: number): boolean {
  return tile === WALL || tile === DIRT;
}

/** What each of the eight tiles around one adds to its index. */
export function stepsAround(width: number): number[] {
  return [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
}
