import { BROWSER_DIALECT, type Dialect } from '../../dialect';
import { swallowedCode, unclosedComment } from '../mistakes/browser-dialect';
import type { Mistake, NameIndex, Span } from '../syntax';

/** Abandons the rest of a line. It is no `Error`, which would record a stack trace for each bad line. */
export class Unreadable {
  constructor(readonly mistake: Mistake) {}
}

const JAVA_NAME = /[\w$.]*/y;
const BROWSER_NAME = /[\w$.@]*/y;
const BLANKS = /[ \t\f\v]+/y;
const BROWSER_COMMENT = new RegExp(BROWSER_DIALECT.commentPattern, 'y');

export const isDigit = (character: string): boolean => character >= '0' && character <= '9';

/** A position in one file. */
export class Scanner {
  offset = 0;
  /** The end of the file, or of the macro body that is being read. */
  end: number;
  readonly names: string[] = [];
  /** Found in the statement that is being read. */
  readonly warnings: Mistake[] = [];
  /** What running the text read so far costs beyond one step a statement: terms, bytes of strings, and so on. */
  steps = 0;
  unreadableLines = 0;
  /** A block comment that took the rest of the file. */
  openComment: Mistake | undefined;
  readonly isBrowser: boolean;
  private readonly nameIndexes = new Map<string, NameIndex>();
  private line = 1;
  private lineStart = 0;

  constructor(
    readonly file: string,
    readonly text: string,
    readonly dialect: Dialect,
  ) {
    this.end = text.length;
    this.isBrowser = dialect.name === 'browser';
  }

  /** The empty string at the end. */
  peek(ahead = 0): string {
    return this.offset + ahead < this.end ? this.text[this.offset + ahead] : '';
  }

  /** Skips blanks and block comments, and gives the character after them. */
  next(): string {
    for (;;) {
      const character = this.peek();
      if (character > '/' && character <= '~') return character;
      if (character === ' ' || character === '\t' || character === '\f' || character === '\v')
        this.read(BLANKS);
      else if (!this.isBrowser) return character;
      else if (character === '/' && this.peek(1) === '*') this.skipBlockComment();
      else if (character > '~' && /\s/.test(character)) this.offset++;
      else return character;
    }
  }

  private skipBlockComment(): void {
    const opening = this.ahead(2);
    BROWSER_COMMENT.lastIndex = this.offset;
    const [comment] = BROWSER_COMMENT.exec(this.text) as RegExpExecArray;
    const start = this.offset;
    const close = comment.indexOf('*/', 2);
    if (close < 0) this.openComment = unclosedComment(opening);
    else if (!/^\s*($|\/[/*]|[\s*/]*$)/.test(comment.slice(close + 2))) {
      this.moveTo(start + close + 2);
      this.warnings.push(swallowedCode(this.span(this.offset, start + comment.length)));
    }
    this.moveTo(Math.min(start + comment.length, this.end));
  }

  startsName(): boolean {
    return /[A-Za-z_$.]/.test(this.peek()) || (this.isBrowser && this.peek() === '@');
  }

  /** Skips blanks, and `character` if it comes next. */
  take(character: string): boolean {
    if (this.next() !== character) return false;
    this.offset++;
    return true;
  }

  atLineEnd(): boolean {
    const character = this.next();
    return (
      character === '' || character === '\n' || this.text.startsWith(this.dialect.lineComment, this.offset)
    );
  }

  /** Passes blank lines and comments. False at the end. */
  findStatement(): boolean {
    while (this.atLineEnd()) {
      this.offset = this.lineEnd();
      if (this.offset >= this.end) return false;
      this.line++;
      this.lineStart = ++this.offset;
    }
    return true;
  }

  /** Reads what a sticky pattern matches here, which may be nothing. It must not match a line end. */
  read(pattern: RegExp): string {
    pattern.lastIndex = this.offset;
    const start = this.offset;
    if (pattern.test(this.text)) this.offset = Math.min(pattern.lastIndex, this.end);
    return this.text.slice(start, this.offset);
  }

  readName(): string {
    return this.read(this.isBrowser ? BROWSER_NAME : JAVA_NAME);
  }

  indexOfName(name: string): NameIndex {
    let index = this.nameIndexes.get(name);
    if (index === undefined) this.nameIndexes.set(name, (index = this.names.push(name) - 1));
    return index;
  }

  /** The offset of the next `search`, or the end if there is none. */
  find(search: string): number {
    const found = this.text.slice(this.offset, this.end).indexOf(search);
    return found < 0 ? this.end : this.offset + found;
  }

  lineEnd(): number {
    return this.find('\n');
  }

  /** Moves forward over any number of lines. */
  moveTo(offset: number): void {
    for (; this.offset < offset; this.offset++) {
      if (this.text[this.offset] !== '\n') continue;
      this.line++;
      this.lineStart = this.offset + 1;
    }
  }

  /** Moves back to where an attempt to read began. */
  backTo(offset: number): void {
    this.offset = offset;
    while (this.lineStart > offset) {
      this.line--;
      this.lineStart = this.startOfLineBefore(this.lineStart);
    }
  }

  private startOfLineBefore(lineStart: number): number {
    return lineStart < 2 ? 0 : this.text.lastIndexOf('\n', lineStart - 2) + 1;
  }

  /** Moves to `character` if nothing but blanks and a comment stand before it, and it starts the next line. */
  findOnNextLine(character: string): boolean {
    if (!this.atLineEnd()) return false;
    const nextLine = /\n[ \t]*/y;
    nextLine.lastIndex = this.lineEnd();
    if (!nextLine.test(this.text) || this.peek(nextLine.lastIndex - this.offset) !== character) return false;
    this.moveTo(nextLine.lastIndex);
    return true;
  }

  /** The present line, split at the present position. */
  around(): { before: string; after: string } {
    return {
      before: this.text.slice(this.lineStart, this.offset),
      after: this.text.slice(this.offset, this.lineEnd()),
    };
  }

  /** A stretch of the present line. One that starts earlier, before a block comment, ends with its first line. */
  span(start: number, end = this.offset): Span {
    let { line, lineStart } = this;
    for (; lineStart > start; line--) [end, lineStart] = [lineStart - 1, this.startOfLineBefore(lineStart)];
    const column = start - lineStart + 1;
    return { file: this.file, line, column, endColumn: column + end - start };
  }

  /** The next `length` characters. */
  ahead(length: number): Span {
    return this.span(this.offset, this.offset + length);
  }
}
