// Mistakes that only the browser's dialect has.
import type { Mistake, Span } from '../syntax';
import { guessName, isMistypedKeyword, suggest } from './nearest';

export function unknownDirective(name: string, directives: string[], place: Span): Mistake {
  const otherwise = `A name can't start with a dot here. The directives are ${directives.join(' ')}.`;
  const mistake = { code: 'bad-directive', message: `There is no directive named ${name}.`, place };
  if (name === '...')
    return {
      ...mistake,
      message: 'These dots stand for code that is yet to be written.',
      remedy: 'Write it, or remove them.',
    };
  return { ...mistake, ...suggest(guessName(name, directives, isMistypedKeyword), place, otherwise) };
}

export function missingComma(place: Span): Mistake {
  return {
    code: 'syntax',
    message: 'A comma or a ) is missing before this.',
    remedy: 'Put a comma between each two arguments.',
    place,
  };
}

export function unclosedComment(place: Span): Mistake {
  return {
    code: 'comment-syntax',
    message: 'This comment is never closed.',
    remedy: 'End it with */.',
    place,
  };
}

export function swallowedCode(place: Span): Mistake {
  return {
    code: 'swallowed-code',
    message: 'This is still part of the comment, which lasts to the last */ of its line.',
    remedy: 'If it is code, put it on a line of its own.',
    place,
  };
}

/** `written` is a sign and the term after it. */
export function signOfName(written: string, place: Span): Mistake {
  const term = written.slice(1).trim();
  const text = { '-': `(0 - ${term})`, '~': `(-1 - ${term})` }[written[0]] ?? term;
  return {
    code: 'sign-of-name',
    message: `${written} is right here, but MIT's BSim gets a sign in front of a name wrong.`,
    remedy: `If the program must run there too, write ${text}.`,
    place,
    fix: /\/\*/.test(written) ? undefined : { title: `Write ${text}`, place, text },
  };
}

export function byteOutOfRange(value: number, place: Span): Mistake {
  return {
    code: 'byte-range',
    message: `A value on its own places one byte, and ${value} does not fit in one.`,
    remedy: 'Place a word with LONG( ), or keep the low byte with & 0xFF.',
    place,
  };
}

export function dotMovedBack(from: number, to: number, place: Span): Mistake {
  return {
    code: 'dot-moved-back',
    message: `This moves . back, from ${from} to ${to}, which this dialect does not allow.`,
    remedy: 'Put the parts of the program in the order of their addresses.',
    place,
  };
}

export function addressNotYetKnown(place: Span): Mistake {
  return {
    code: 'phase',
    message: 'The next address depends on a name that is defined further down.',
    remedy: 'Define it above this line.',
    place,
  };
}

export function misplaced(message: string, remedy: string, place: Span): Mistake {
  return { code: 'bad-directive', message, remedy, place };
}
