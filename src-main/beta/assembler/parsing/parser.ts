import { BROWSER_DIALECT, LITERAL_PATTERN, withoutComments, type Dialect } from '../../dialect';
import { LIMITS } from '../limits';
import { missingComma, unknownDirective } from '../mistakes/browser-dialect';
import { tooDeep, tooManyUnreadableLines } from '../mistakes/limits';
import { unexpectedText } from '../mistakes/syntax';
import { ANY_NAME } from '../syntax';
import type {
  StatementBlock,
  MacroDefinition,
  Mistake,
  NameIndex,
  ParsedFile,
  Span,
  Statement,
} from '../syntax';
import { directiveNames, directiveReader } from './directives';
import { readExpression } from './expressions';
import { isDigit, Scanner, Unreadable } from './scanner';

/** What a line that could not be read seems to define. */
const DEFINED_NAME =
  /\.macro\s+([\w$.]{1,200})|#define\s+(\w{1,200})|(?<![\w$.])([\w$.]{1,200})\s{0,20}[:=]/gi;

/** What may end the body of a macro in the browser's dialect, and what may hide that. */
const BODY_TOKEN = new RegExp(`${LITERAL_PATTERN}|${BROWSER_DIALECT.commentPattern}|[{}\n]`, 'g');
const NAMELESS = '(no name)';

export function parse(name: string, source: string, dialect: Dialect): ParsedFile {
  const text = source.replace(/^\uFEFF/, '').replace(/\r+\n|\r/g, '\n');
  const scanner = new Scanner(name, text, dialect);
  const body = readBlock(scanner, 0);
  const mistake = scanner.openComment;
  if (mistake)
    body.statements.push({ kind: 'unreadable', place: mistake.place, mistake, lostNames: [ANY_NAME] });
  const definesNames = body.statements.some(
    ({ kind }) => kind === 'macro' || (kind === 'label' && !scanner.isBrowser),
  );
  return { name, text, dialect, body, names: scanner.names, definesNames };
}

/** Reads up to the scanner's end. `depth` counts the macro definitions around it. */
function readBlock(scanner: Scanner, depth: number): StatementBlock {
  const statements: Statement[] = [];
  const stepsBefore = scanner.steps;
  while (scanner.findStatement()) {
    const start = scanner.offset;
    const countBefore = statements.length;
    try {
      readStatement(scanner, statements, depth);
    } catch (thrown) {
      if (!(thrown instanceof Unreadable)) throw thrown;
      for (const read of statements.splice(countBefore))
        if (survives(read, thrown.mistake)) statements.push(read);
      statements.push(skipUnreadable(scanner, start, thrown.mistake));
    }
    takeWarnings(scanner, statements);
    if (scanner.unreadableLines > LIMITS.unreadableLines) {
      const place = scanner.ahead(0);
      statements.push({
        kind: 'unreadable',
        place,
        mistake: tooManyUnreadableLines(place),
        lostNames: [ANY_NAME],
      });
      scanner.moveTo(scanner.end);
    }
  }
  takeWarnings(scanner, statements);
  const steps = statements.length + scanner.steps - stepsBefore;
  scanner.steps = stepsBefore;
  return { statements, steps };
}

function takeWarnings({ warnings }: Scanner, statements: Statement[]): void {
  for (let mistake = warnings.pop(); mistake; mistake = warnings.pop())
    statements.push({ kind: 'warning', place: mistake.place, mistake });
}

/** Whether to keep a statement that was read before a mistake on its line. Stray words would only add errors. */
function survives({ kind }: Statement, { code }: Mistake): boolean {
  return code === 'comment-syntax' || (code !== 'c-syntax' && kind !== 'byte');
}

function readStatement(scanner: Scanner, statements: Statement[], depth: number): void {
  const start = scanner.offset;
  // The Java BSim lets a name that starts with a digit be defined, though nothing can refer to it.
  if (scanner.startsName() || (isDigit(scanner.peek()) && !scanner.isBrowser)) {
    const name = scanner.readName();
    const place = scanner.span(start);
    const readDirective = directiveReader(name, scanner);
    if (readDirective) return readDirective(scanner, place).forEach((read) => statements.push(read));
    if (name === '.macro') {
      const macro = readMacro(scanner, start, depth);
      // The browser's BSim reads a body even if it is never called.
      const unreadable = macro.body.statements.filter(
        ({ kind }) => kind === 'unreadable' && scanner.isBrowser,
      );
      return void statements.push(macro, ...unreadable);
    }
    if (scanner.isBrowser && /^\../.test(name))
      throw new Unreadable(unknownDirective(name, directiveNames(scanner.dialect), place));
    if (name !== '.' && scanner.take(':')) {
      return void statements.push({ kind: 'label', place, name: scanner.indexOfName(name) });
    }
    if (scanner.take('=')) return void statements.push(readAssignment(scanner, name, place));
    scanner.backTo(start);
  }
  if (scanner.isBrowser) return void statements.push(readOperand(scanner));
  if (scanner.peek() === ':' || scanner.peek() === '=') return void statements.push(readNameless(scanner));
  do {
    statements.push(readOperand(scanner));
    scanner.take(',');
  } while (!scanner.atLineEnd());
}

/** BSim takes a stray colon or equals sign for the definition of a name that is empty. */
function readNameless(scanner: Scanner): Statement {
  const place = scanner.ahead(1);
  const isLabel = scanner.peek() === ':';
  scanner.offset++;
  scanner.warnings.push({
    code: 'missing-name',
    message: `This ${isLabel ? 'colon' : '='} has no name in front of it, so it does nothing.`,
    remedy: 'Write "name:" for a label, or "name = value" for a constant.',
    place,
  });
  if (isLabel) return { kind: 'label', place, name: scanner.indexOfName(NAMELESS) };
  return readAssignment(scanner, NAMELESS, place);
}

function readAssignment(scanner: Scanner, name: string, place: Span): Statement {
  const value = readExpression(scanner);
  if (name === '.') return { kind: 'moveDot', place: { ...place, endColumn: value.place.endColumn }, value };
  return { kind: 'assign', place, name: scanner.indexOfName(name), value };
}

function readOperand(scanner: Scanner): Statement {
  const start = scanner.offset;
  if (scanner.startsName()) {
    const name = scanner.readName();
    if (scanner.take('(')) {
      const args = [];
      while (!scanner.take(')')) {
        takeComma(scanner, args.length);
        args.push(readExpression(scanner, 1));
      }
      return { kind: 'call', place: scanner.span(start), name: scanner.indexOfName(name), args };
    }
    scanner.backTo(start);
  }
  const value = readExpression(scanner);
  return { kind: 'byte', place: value.place, value };
}

/** Passes the comma before an argument. It is optional in Java's dialect. */
function takeComma(scanner: Scanner, argumentsRead: number): void {
  if (!scanner.isBrowser) return void scanner.take(',');
  if (argumentsRead === 0 || scanner.take(',')) return;
  const startsValue = scanner.startsName() || isDigit(scanner.peek());
  throw new Unreadable(startsValue ? missingComma(scanner.ahead(1)) : unexpectedText(scanner, 1));
}

function readMacro(scanner: Scanner, start: number, depth: number): MacroDefinition {
  scanner.next();
  const nameStart = scanner.offset;
  const name = scanner.readName();
  const place = scanner.span(nameStart);
  if (name === '') throw badMacro(scanner, 'A macro needs a name.');
  if (depth >= LIMITS.nesting) throw new Unreadable(tooDeep('Macro definitions', place));
  if (scanner.isBrowser && scanner.next() !== '(')
    throw badMacro(scanner, 'Parentheses must follow the name, even empty ones.');
  const parameters = scanner.take('(') ? readParameters(scanner) : [];

  if (scanner.findOnNextLine('{')) throw new Unreadable(unexpectedText(scanner, 0));
  const braced = scanner.take('{');
  const outerEnd = scanner.end;
  const bodyEnd = endOfBody(scanner, braced);
  const isOpen = braced && bodyEnd === outerEnd;
  if (isOpen && scanner.isBrowser) throw new Unreadable(openMacro(name, place));
  scanner.end = bodyEnd;
  const body = readBlock(scanner, depth + 1);
  scanner.end = outerEnd;
  if (isOpen) scanner.warnings.push(openMacro(name, place));
  else if (braced) scanner.take('}');
  scanner.steps += parameters.length;
  const text = scanner.text.slice(start, scanner.offset);
  return { kind: 'macro', place, name: scanner.indexOfName(name), parameters, body, text };
}

function openMacro(name: string, place: Span): Mistake {
  return {
    code: 'open-macro',
    message: `The { of ${name} is never closed, so the rest of the file is part of this macro.`,
    remedy: 'Put a } after the last line of the macro.',
    place,
  };
}

/** To the Java BSim, the first closing brace ends a body, even one in a comment or a string. */
function endOfBody(scanner: Scanner, braced: boolean): number {
  if (!scanner.isBrowser) return braced ? scanner.find('}') : scanner.lineEnd();
  let open = 0;
  for (const { 0: token, index } of scanner.text.slice(scanner.offset, scanner.end).matchAll(BODY_TOKEN)) {
    if (open <= 0 && token === (braced ? '}' : '\n')) return scanner.offset + index;
    open += Number(token === '{') - Number(token === '}');
    if (open > LIMITS.nesting) break;
  }
  return scanner.end;
}

function readParameters(scanner: Scanner): NameIndex[] {
  const parameters = [];
  while (!scanner.take(')')) {
    if (scanner.atLineEnd() || scanner.peek() > '~') throw new Unreadable(unexpectedText(scanner, 1));
    const name = scanner.startsName() ? scanner.readName() : '';
    if (name === '' || name === '.') throw badMacro(scanner, 'The name of a parameter must stand here.');
    parameters.push(scanner.indexOfName(name));
    if (scanner.next() !== ')') takeComma(scanner, parameters.length);
  }
  return parameters;
}

function badMacro(scanner: Scanner, message: string): Unreadable {
  if (scanner.peek() > '~') return new Unreadable(unexpectedText(scanner, 0));
  const remedy = 'For example: .macro DOUBLE(Ra) ADD(Ra, Ra, Ra)';
  return new Unreadable({ code: 'bad-directive', message, remedy, place: scanner.ahead(1) });
}

/** Moves past all that belongs to the mistake, and notes the names that go missing with it. */
function skipUnreadable(scanner: Scanner, start: number, mistake: Mistake): Statement {
  const { after } = scanner.around();
  const line = withoutComments(scanner.text.slice(start, scanner.lineEnd()), scanner.dialect);
  const isComment = mistake.code === 'comment-syntax';
  const opensBody = after.startsWith('{') || (/^\s*\.macro/i.test(line) && line.includes('{'));
  if (isComment && after.startsWith('/*')) scanner.moveTo(Math.min(scanner.find('*/') + 2, scanner.end));
  else {
    if (opensBody) scanner.moveTo(scanner.find('}'));
    scanner.moveTo(scanner.lineEnd());
  }
  const code = isComment
    ? line.split(/[;#|]|\/[/*]/, 1)[0]
    : withoutComments(scanner.text.slice(start, scanner.offset), scanner.dialect);
  const lostNames = Array.from(code.matchAll(DEFINED_NAME), (match) => match[1] ?? match[2] ?? match[3]);
  if (/^\s*[.#]include/i.test(code) || mistake.code === 'open-macro') lostNames.push(ANY_NAME);
  scanner.unreadableLines++;
  scanner.steps += lostNames.length;
  return { kind: 'unreadable', place: mistake.place, mistake, lostNames };
}
