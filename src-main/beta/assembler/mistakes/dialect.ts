// Mistakes that come of mixing the two dialects.
import { includeLine, type Dialect } from '../../dialect';
import type { Mistake, Span } from '../syntax';

/** The assembler adds why it chose the dialect to the message of each mistake with this code. */
export const OTHER_DIALECT = 'other-dialect';
export const DIALECT_TITLES = {
  java: "the Java BSim's dialect",
  browser: "the dialect of MIT's browser BSim",
};
const COURSE_OR_BROWSER =
  'Use one dialect throughout: | comments with plain includes, or // comments with quoted ones.';

/** `written` is quoted where `dialect` takes no quotes, or the other way round. */
export function foreignInclude(written: string, place: Span, dialect: Dialect): Mistake {
  const name = (dialect.includeQuote ? /^'?([\w./\\:-]+)'?$/ : /^"([^"]+)"$/).exec(written)?.[1];
  const text = name && `${dialect.includeQuote}${name}${dialect.includeQuote}`;
  return {
    code: OTHER_DIALECT,
    message: dialect.includeQuote
      ? `An include without double quotes belongs to ${DIALECT_TITLES.java}.`
      : `A quoted include belongs to ${DIALECT_TITLES.browser}.`,
    remedy: `Write ${includeLine(name ?? 'name', dialect)}. ${COURSE_OR_BROWSER}`,
    place,
    fix: text ? { title: dialect.includeQuote ? 'Add quotes' : 'Remove the quotes', place, text } : undefined,
  };
}

export function foreignSegment(place: Span): Mistake {
  return {
    code: OTHER_DIALECT,
    message: `.segment belongs to ${DIALECT_TITLES.browser}.`,
    remedy: COURSE_OR_BROWSER,
    place,
  };
}

/** `place` is the include. */
export function foreignLibrary(name: string, { lineComment, name: dialect }: Dialect, place: Span): Mistake {
  return {
    code: OTHER_DIALECT,
    message: `This ${name} has ${lineComment} comments, so it is written in ${DIALECT_TITLES[dialect]}.`,
    remedy: `${COURSE_OR_BROWSER} Without a ${name} in the folder, Beta Lab supplies the one that fits.`,
    place,
  };
}
