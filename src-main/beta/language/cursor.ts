import type { ReadSource } from '../assembler/assemble';
import type { MacroOutline, Outline, SymbolOutline } from '../assembler/outline';
import type { Span } from '../assembler/syntax';
import type { Place } from '../diagnostic';
import { LITERAL_PATTERN, withoutComments } from '../dialect';

/** A program as the editor's questions see it. It need not be free of errors. */
export interface EditedProgram {
  outline: Outline;
  readSource: ReadSource;
  /** The names that an include could give. */
  fileNames(): string[];
}

export interface OpenCall {
  name: string;
  /** The index of its parenthesis in the line. */
  start: number;
  /** Counted from 0. */
  argumentIndex: number;
}

/** What surrounds a position in the text. It goes by the line alone, which is often half written. */
export interface Cursor {
  /** The line, with comments, strings and character constants blanked out. */
  code: string;
  /** The line with only its comments blanked out. */
  codeWithStrings: string;
  isInCode: boolean;
  /** The name or number that touches the position, which may be empty. */
  word: string;
  wordPlace: Span;
  /** The code before and after the word. */
  before: string;
  after: string;
  /** The macro whose definition holds the position. */
  enclosingMacro: MacroOutline | undefined;
}

const LITERAL = new RegExp(LITERAL_PATTERN, 'g');
const NAME_CHARACTER = /[\w$.@]/;

/** The text from the top of a file to the end of a line. */
export function textDownTo({ readSource }: EditedProgram, { file, line }: Place): string {
  return (readSource(file) ?? '').split('\n', line).join('\n');
}

export function cursorAt(edited: EditedProgram, place: Place): Cursor {
  const { file, line, column } = place;
  const index = column - 1;
  // A letter at the end of the line shows whether a comment or a string is still open there.
  const text = `${textDownTo(edited, place)}x`;
  const lineStart = text.lastIndexOf('\n') + 1;
  const written = text.slice(lineStart);
  const blanked = withoutComments(text, edited.outline.dialect).slice(lineStart);
  const masked = blanked.replace(LITERAL, (literal) => '"'.repeat(literal.length));
  const isHidden = (at: number): boolean => masked[at] !== written[at] || masked[at] === '"';
  const previous = written.slice(0, index).trimEnd().length - 1;
  const next = index + written.slice(index).search(/\S/);
  const isInCode = previous < 0 || !isHidden(previous) || !isHidden(next);
  const code = masked.slice(0, -1);
  let [start, end] = [index, index];
  while (NAME_CHARACTER.test(code.charAt(start - 1))) start--;
  while (NAME_CHARACTER.test(code.charAt(end))) end++;
  return {
    code,
    codeWithStrings: blanked.slice(0, -1),
    isInCode,
    word: code.slice(start, end),
    wordPlace: { file, line, column: start + 1, endColumn: end + 1 },
    before: code.slice(0, start),
    after: code.slice(end),
    enclosingMacro: edited.outline.macros.find(
      ({ place, text }) =>
        place.file === file && place.line <= line && line < place.line + text.split('\n').length,
    ),
  };
}

/** The call whose parenthesis is still open at the end of `code`. Calls never nest, so it is the outermost one. */
export function openCall(code: string): OpenCall | undefined {
  let call: OpenCall | undefined;
  let depth = 0;
  let previous = '';
  // The heading of a definition is one token, so that it is not taken for a call.
  for (const { 0: token, index } of code.matchAll(/\.macro\s+[\w$.@]+|[\w$.@]+|\S/g)) {
    if (token === '(' && depth++ === 0 && /^[A-Za-z_$.@]\S*$/.test(previous))
      call = { name: previous, start: index, argumentIndex: 0 };
    else if (token === ')' && depth > 0 && --depth === 0) call = undefined;
    else if (token === ',' && depth === 1 && call) call.argumentIndex++;
    previous = token;
  }
  return call;
}

/** The forms of a macro, the one that best fits `argumentCount` first. */
export function formsFor({ outline }: EditedProgram, name: string, argumentCount: number): MacroOutline[] {
  const misfit = ({ operands }: MacroOutline): number =>
    operands.length >= argumentCount ? operands.length : Number.MAX_SAFE_INTEGER - operands.length;
  return outline.macros.filter((macro) => macro.name === name).sort((a, b) => misfit(a) - misfit(b));
}

/** How many arguments the call has that `code` starts with, going by its commas. */
export function countArguments(code: string): number {
  if (/^\s*\(\s*\)/.test(code)) return 0;
  let count = 1;
  let depth = 0;
  for (const character of code) {
    if (character === '(') depth++;
    else if (character === ')' && --depth === 0) break;
    else if (character === ',' && depth === 1) count++;
  }
  return count;
}

/** The macro that the word at the cursor calls or defines. */
export function macroAt(edited: EditedProgram, { word, after }: Cursor): MacroOutline | undefined {
  return /^\s*\(/.test(after) ? formsFor(edited, word, countArguments(after))[0] : undefined;
}

/** The file name of an include, if the cursor is in it. */
export function includeAt({ codeWithStrings, wordPlace }: Cursor): { name: string; place: Span } | undefined {
  const [whole, name] = /^[^"]*?\.include(?:\s*"|\s+)((?<=")[^"]*|\S*)/.exec(codeWithStrings) ?? [];
  if (whole === undefined) return undefined;
  const place = { ...wordPlace, column: whole.length - name.length + 1, endColumn: whole.length + 1 };
  return wordPlace.column >= place.column && wordPlace.endColumn <= place.endColumn
    ? { name, place }
    : undefined;
}

/** The symbols that a line sees: those of its segment, and the outer ones that they do not hide. */
export function symbolsAt(
  { outline: { symbols, segmentStarts } }: EditedProgram,
  { file, line }: Place,
): SymbolOutline[] {
  const segment = segmentStarts.findLast((start) => start.file === file && start.line <= line)?.segment;
  const own = new Set(
    symbols.filter((symbol) => segment && symbol.segment === segment).map(({ name }) => name),
  );
  return symbols.filter((symbol) => (symbol.segment ? symbol.segment === segment : !own.has(symbol.name)));
}
