import type { Ref } from 'vue';
import { hex } from '../../src-main/beta/architecture';
import { useChoiceSetting } from '../stores/settings';

export const NUMBER_FORMATS = { hex: 'Hexadecimal', dec: 'Decimal', bin: 'Binary' };
export type NumberFormat = keyof typeof NUMBER_FORMATS;

/** How the registers, the stack and the words show their values. */
export function useNumberFormat(): Ref<NumberFormat> {
  return useChoiceSetting('lab.numberFormat', NUMBER_FORMATS, 'hex');
}

export function hexDigits(value: number, digits = 8): string {
  return hex(value, digits).slice('0x'.length);
}

export function hexAddress(byteAddress: number): string {
  return hex(byteAddress, 4);
}

/** Decimal is signed; binary comes in bytes. */
export function formatWord(value: number, format: NumberFormat): string {
  if (format === 'hex') return hexDigits(value);
  if (format === 'dec') return String(value | 0);
  return (value >>> 0)
    .toString(2)
    .padStart(32, '0')
    .replace(/.{8}(?!$)/g, '$& ');
}
