import type { DeclarationOf } from '../../../../src-main/data-views/declaration';
import type { StackFrame } from '../../../../src-main/protocol/debug';

/** The indexes from `first` up to, but without, `end`. */
export interface Slice {
  procedure: string;
  first: number;
  end: number;
}

/** The slice of the innermost call whose arguments name a part of the array. A helper such as `swap` has none. */
export function currentSlice(
  calls: Pick<StackFrame, 'procedure' | 'argumentValues'>[],
  rule: DeclarationOf<'array'>['slice'],
  array: { byteAddress: number; length: number },
): Slice | undefined {
  for (let depth = calls.length - 1; depth >= 0; depth--) {
    const { procedure, argumentValues } = calls[depth];
    if (rule.procedures && !rule.procedures.includes(procedure)) continue;
    const argument = (number = 0): number => argumentValues[number - 1] ?? NaN;
    const first = rule.address ? (argument(rule.address) - array.byteAddress) / 4 : argument(rule.first);
    const end = rule.length
      ? first + argument(rule.length)
      : rule.last
        ? argument(rule.last) + 1
        : argument(rule.end);
    if (Number.isInteger(first) && first >= 0 && first <= end && end <= array.length)
      return { procedure, first, end };
  }
  return undefined;
}
