/** How a family of simulators writes assembly. Plain data, for the assembler and the editor alike. */
export interface Dialect {
  name: 'java' | 'browser';
  /** Starts a comment that lasts to the end of the line. */
  lineComment: string;
  /** How people write that start, and so how Beta Lab does. */
  commentPrefix: string;
  blockComment?: { open: string; close: string };
  /** What stands on each side of the name in an include. */
  includeQuote: string;
  /** The source of a regular expression that matches any one comment. */
  commentPattern: string;
}

export const JAVA_DIALECT: Dialect = {
  name: 'java',
  lineComment: '|',
  commentPrefix: '|;',
  includeQuote: '',
  commentPattern: String.raw`\|.*`,
};

export const BROWSER_DIALECT: Dialect = {
  name: 'browser',
  lineComment: '//',
  commentPrefix: '//',
  blockComment: { open: '/*', close: '*/' },
  includeQuote: '"',
  // As in MIT's BSim, a block comment lasts to the last closing mark of the line on which it ends.
  commentPattern: String.raw`//.*|/\*(?:[^]*?\*/(?:.*\*/)?|[^]*)`,
};

/** A string, which may lack its closing quote, or a character constant. */
export const LITERAL_PATTERN = String.raw`"(?:\\.|[^"\\\n])*"?|'(?:\\[0-7]{2,3}|\\.|.)'`;

export function includeLine(name: string, { includeQuote }: Dialect): string {
  return `.include ${includeQuote}${name}${includeQuote}`;
}

/** The text with spaces in place of its comments, so that everything else keeps its line and column. */
export function withoutComments(text: string, { commentPattern }: Dialect): string {
  return text.replace(
    new RegExp(`(${LITERAL_PATTERN})|${commentPattern}`, 'g'),
    (piece, literal?: string) => literal ?? piece.replace(/[^\n]/g, ' '),
  );
}

/** Each line as its code and its comment, both trimmed. The comment keeps its marks. */
export function splitLines(text: string, dialect: Dialect): { code: string; comment: string }[] {
  const lines = text.split('\n');
  return withoutComments(text, dialect)
    .split('\n')
    .map((blanked, index) => {
      const code = blanked.trim();
      return { code, comment: lines[index].replace(code, '').trim() };
    });
}
