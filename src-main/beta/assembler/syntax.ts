import type { Diagnostic, Place } from '../diagnostic';
import type { Dialect } from '../dialect';
import type { Checkoff } from '../program';

export type Span = Required<Place>;

/** A diagnostic at the faulty text itself, which may be in a macro or the library. The reporter moves it to the user's statement. */
export interface Mistake extends Pick<Diagnostic, 'code' | 'message' | 'remedy' | 'notes' | 'fix'> {
  place: Span;
}

export const Operator = {
  Add: 0,
  Subtract: 1,
  Multiply: 2,
  Divide: 3,
  Remainder: 4,
  ShiftLeft: 5,
  ShiftRight: 6,
  And: 7,
  Or: 8,
} as const;
export type Operator = (typeof Operator)[keyof typeof Operator];

export const TermKind = { Number: 0, Symbol: 1, Dot: 2, Group: 3, Negate: 4, Invert: 5 } as const;
export type TermKind = (typeof TermKind)[keyof typeof TermKind];

/** One step of an expression. There is no precedence, so each term acts on the result so far, which starts at 0. */
export interface Term {
  operator: Operator;
  kind: TermKind;
  /** A number's value, or a symbol's index in the `names` of its file. */
  value: number;
  /** What a group holds, or a sign applies to. */
  inner: Term[] | undefined;
  place: Span;
}

export interface Expression {
  terms: Term[];
  place: Span;
}

/** A name is kept as its index in the `names` of its file, so that a pass looks nothing up by text. */
export type NameIndex = number;

export interface MacroCall {
  kind: 'call';
  /** The whole call. */
  place: Span;
  name: NameIndex;
  args: Expression[];
}

export interface MacroDefinition {
  kind: 'macro';
  /** The name. */
  place: Span;
  name: NameIndex;
  parameters: NameIndex[];
  body: StatementBlock;
  /** The whole definition, as written. */
  text: string;
}

export type Statement =
  | MacroCall
  | MacroDefinition
  | { kind: 'byte' | 'moveDot'; place: Span; value: Expression }
  | { kind: 'label'; place: Span; name: NameIndex }
  | { kind: 'assign'; place: Span; name: NameIndex; value: Expression }
  | { kind: 'include'; place: Span; path: string }
  | { kind: 'align'; place: Span; boundary: Expression | undefined }
  | { kind: 'string'; place: Span; bytes: Uint8Array; terminated: boolean }
  | { kind: 'breakpoint' | 'protect' | 'unprotect'; place: Span }
  | { kind: 'option'; place: Span; option: string; enabled: boolean }
  | { kind: 'verify'; place: Span; address: Expression; count: Expression; values: Expression[] }
  | { kind: 'checkoff'; place: Span; judges: Checkoff['kind']; name: string; sum: Expression }
  | { kind: 'segment'; place: Span; name: string }
  | { kind: 'warning'; place: Span; mistake: Mistake }
  /** Text that could not be read. It counts only when reached, as BSim never looks into a macro that is not called. */
  | { kind: 'unreadable'; place: Span; mistake: Mistake; lostNames: string[] };

/** Stands in `lostNames` for all names, when a whole file can't be read. */
export const ANY_NAME = '*';

export interface StatementBlock {
  statements: Statement[];
  /** How many statements and terms one run of the block goes through. */
  steps: number;
}

/** Depends on the file's name, text and dialect alone, and is never changed, so it can be cached. */
export interface ParsedFile {
  name: string;
  /** With LF line ends. */
  text: string;
  dialect: Dialect;
  names: string[];
  body: StatementBlock;
  /** It defines what can't be defined twice: macros, or in the Java dialect labels. */
  definesNames: boolean;
}

/** The text that a place covers. */
export function textAt(lines: string[], { line, column, endColumn }: Span): string {
  return lines[line - 1].slice(column - 1, endColumn - 1);
}

/** The part of `place` that starts `skip` characters in. */
export function within(place: Span, skip: number, length: number): Span {
  const column = place.column + skip;
  return { file: place.file, line: place.line, column, endColumn: column + length };
}
