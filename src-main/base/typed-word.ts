/** A whole number as people type one: decimal, `0x…` or `0b…`, perhaps negative, perhaps grouped by spaces or `_`. */
export function parseInteger(text: string): bigint | undefined {
  const match = /^([-+]?)(0x[\da-f]+|0b[01]+|\d+)$/i.exec(text.replace(/[\s_]/g, ''));
  return match ? BigInt(match[2]) * (match[1] === '-' ? -1n : 1n) : undefined;
}

/** As an unsigned word; undefined for anything that 32 bits can't hold. */
export function parseWord(text: string): number | undefined {
  const value = parseInteger(text);
  if (value === undefined || value < -(2n ** 31n) || value >= 2n ** 32n) return undefined;
  return Number(BigInt.asUintN(32, value));
}

/** With no prefix, 32 digits are taken for binary, and digits with a letter or a leading 0 for hexadecimal. */
export function withBasePrefix(typed: string): string {
  const text = typed.replace(/[\s_]/g, '');
  if (/^[01]{32}$/.test(text)) return `0b${text}`;
  const isBareHex = /^[\da-f]+$/i.test(text) && !/^([1-9]\d*|0b[01]+)$/i.test(text);
  return isBareHex ? `0x${text}` : text;
}
