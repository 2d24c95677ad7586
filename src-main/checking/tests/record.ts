// How a hand-out stores the reference's results for one test: JSON, deflated, in base 64.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { ReferenceResult } from './reference';

export interface TestRecord {
  start: number | undefined;
  /** By the key of each case. */
  results: Partial<Record<string, ReferenceResult>>;
}

export const MOST_RECORD_BYTES = 16 * 2 ** 20;

/** Each keystroke asks for the same records again. */
const unpacked = new Map<string, TestRecord | undefined>();
const MOST_UNPACKED = 200;

/** Undefined if it is too large. */
export function packRecord(record: TestRecord): string | undefined {
  const json = strToU8(JSON.stringify(record));
  return json.length > MOST_RECORD_BYTES
    ? undefined
    : `${json.length} ${toBase64(deflateSync(json, { level: 9 }))}`;
}

/** Undefined for one that is missing or damaged. */
export function unpackRecord(packed: string | undefined): TestRecord | undefined {
  if (packed === undefined) return undefined;
  if (unpacked.size >= MOST_UNPACKED) unpacked.clear();
  if (!unpacked.has(packed)) unpacked.set(packed, parse(packed));
  return unpacked.get(packed);
}

function parse(packed: string): TestRecord | undefined {
  try {
    const [length, base64] = packed.split(' ');
    // Inflating into a buffer of a stated size keeps a forged record from filling memory.
    const out = new Uint8Array(Math.min(Number(length), MOST_RECORD_BYTES));
    const { start, results } = JSON.parse(strFromU8(inflateSync(fromBase64(base64), { out })));
    return { start, results: { ...results } };
  } catch {
    return undefined;
  }
}
