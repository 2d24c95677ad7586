// Tells the dialect of a text before it is parsed.
import { BROWSER_DIALECT, JAVA_DIALECT, LITERAL_PATTERN, type Dialect } from '../dialect';
import { parse } from './parsing/parser';

/** Far more than it takes to tell, and few enough to look at on each keystroke. */
const MOST_SIGNS = 5000;
const SIGN = new RegExp(
  String.raw`\.include[ \t]*(?<included>"[^"\n]*"|[^\s|]+)|(?<segment>\.segment[ \t]+[A-Za-z])|${LITERAL_PATTERN}` +
    String.raw`|(?<slashes>${BROWSER_DIALECT.commentPattern})|(?<bar>[${JAVA_DIALECT.lineComment}])`,
  'g',
);

/** A bar that can't be the browser's "or": it starts its line, follows a whole call, or is followed by words. */
function isJavaComment(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - 200), index);
  return (
    /(^|[\n:]|\w\([^()\n]*\))[ \t]*$/.test(before) ||
    /^\|(;|[ \t]*[A-Za-z]+[ \t]+[A-Za-z]+(?![\w(:]| *=))/.test(text.slice(index, index + 200))
  );
}

interface Signs {
  include: 'quoted' | 'plain' | undefined;
  hasSegment: boolean;
  slashes: number;
  bars: number;
}

/** `stopsAtPlainInclude` saves reading on once the dialect is certain. */
function signsIn(text: string, stopsAtPlainInclude: boolean): Signs {
  const signs: Signs = { include: undefined, hasSegment: false, slashes: 0, bars: 0 };
  SIGN.lastIndex = 0;
  for (let count = 0; count < MOST_SIGNS; count++) {
    const match = SIGN.exec(text);
    if (!match) break;
    const { index, groups: { included, segment, slashes, bar } = {} } = match;
    if (included) signs.include ??= /^["“]/.test(included) ? 'quoted' : 'plain';
    if (signs.include === 'plain' && stopsAtPlainInclude) break;
    if (segment) signs.hasSegment = true;
    if (slashes) signs.slashes++;
    if (!bar || !isJavaComment(text, index)) continue;
    signs.bars++;
    SIGN.lastIndex = text.indexOf('\n', index) + 1 || text.length;
  }
  return signs;
}

/** Undefined if the text has no comments, or as many of each kind. */
export function dialectOfComments(text: string): Dialect | undefined {
  const { slashes, bars } = signsIn(text, false);
  return slashes === bars ? undefined : slashes > bars ? BROWSER_DIALECT : JAVA_DIALECT;
}

/** The first include of the main file decides, unless its comments contradict a quoted one. `reason` follows "because". */
export function chooseDialect(name: string, text: string): { dialect: Dialect; reason: string } {
  const { include, hasSegment, slashes, bars } = signsIn(text, true);
  if (include === 'plain')
    return { dialect: JAVA_DIALECT, reason: `the first include of ${name} has no quotes` };
  const isBrowserText = (): boolean =>
    parse(name, text, BROWSER_DIALECT).body.statements.every(({ kind }) => kind !== 'unreadable');
  if (bars > slashes && !(include && isBrowserText()))
    return { dialect: JAVA_DIALECT, reason: `the comments of ${name} start with |` };
  if (include) return { dialect: BROWSER_DIALECT, reason: `the first include of ${name} is quoted` };
  if (slashes > 0) return { dialect: BROWSER_DIALECT, reason: `the comments of ${name} start with // or /*` };
  if (hasSegment) return { dialect: BROWSER_DIALECT, reason: `${name} has a .segment` };
  return { dialect: JAVA_DIALECT, reason: `nothing in ${name} points to another` };
}
