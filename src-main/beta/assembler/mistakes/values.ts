import type { Mistake, Span } from '../syntax';

const FIRST_PASS =
  'In the first pass, a symbol that is defined further down counts as 0. Define it above this line.';

export function divisionByZero(place: Span, isForward: boolean): Mistake {
  return {
    code: 'division-by-zero',
    message: 'This divides by zero while the program is assembled.',
    remedy: isForward
      ? FIRST_PASS
      : 'Check the divisor. Operators apply from left to right, with no precedence.',
    place,
  };
}

export function zeroAlignment(place: Span, isForward: boolean): Mistake {
  return {
    code: 'bad-directive',
    message: 'Nothing can be aligned to a multiple of 0.',
    remedy: isForward ? FIRST_PASS : 'Write .align alone for a word, or give a number of bytes.',
    place,
  };
}

export function tooFewValues(count: number, given: number, place: Span): Mistake {
  return {
    code: 'bad-directive',
    message: `.verify announces ${count} values, and its line has ${given}.`,
    remedy: 'Give the address, the number of values, and then the values.',
    place,
  };
}

/** `forwardName` is the symbol that had no value yet when the first pass came to `place`. */
export function movedLabel(
  label: string,
  labelPlace: Span,
  forwardName: string | undefined,
  place: Span,
): Mistake {
  return {
    code: 'phase',
    message: forwardName
      ? `The size of this depends on ${forwardName}, which is defined later, so the label ${label} has no fixed address.`
      : `The size of this differs between the two passes, so the label ${label} has no fixed address.`,
    remedy: `Define ${forwardName ?? 'each symbol that it uses'} above this line.`,
    notes: [{ message: `The label ${label}.`, place: labelPlace }],
    place,
  };
}
