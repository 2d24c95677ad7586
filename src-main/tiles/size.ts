import { Refusal } from '../base/refusal';

/** In tiles. */
export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export interface SizeRule {
  subject: string;
  least: number;
  most: number;
  odd: boolean;
}

export const MAZE_SIZES: SizeRule = { subject: 'maze', least: 3, most: 20_001, odd: true };
export const DUNGEON_SIZES: SizeRule = { subject: 'dungeon', least: 7, most: 4001, odd: false };

export function describeSizes({ least, most, odd }: SizeRule): string {
  return `${odd ? 'an odd' : 'a'} whole number from ${least} to ${most}`;
}

/** Reads a width or height, as a number or as typed, and refuses one that the rule does not allow. */
function checkSide(rule: SizeRule, side: keyof Size, given: number | string): number {
  const value = Number(given);
  const inRange = Number.isInteger(value) && value >= rule.least && value <= rule.most;
  if (inRange && (!rule.odd || value % 2 === 1)) return value;
  const hint = inRange ? ` Try ${value - 1} or ${value + 1}.` : '';
  throw new Refusal(`A ${rule.subject}'s ${side} must be ${describeSizes(rule)}, not ${given}.${hint}`);
}

export function checkSize(rule: SizeRule, width: number | string, height: number | string): Size {
  return { width: checkSide(rule, 'width', width), height: checkSide(rule, 'height', height) };
}
