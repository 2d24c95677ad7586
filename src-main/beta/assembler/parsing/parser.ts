import { withoutComments, type Dialect } from '../../dialect';
import { LIMITS } from '../limits';
import { tooDeep, tooManyUnreadableLines } from '../mistakes/limits';
import { unexpectedText } from '../mistakes/syntax';
import { ANY_NAME } from '../syntax';
import type { Block, Mistake, NameIndex, ParsedFile, Span, Statement } from '../syntax';
import { DIRECTIVE_READERS } from './directives';
import { readExpression } from './expressions';
import { isDigit, Scanner, startsName, Unreadable } from './scanner';

/** What a line that could not be read seems to define. */
const DEFINED_NAME =
  /\.macro\s+([\w$.]{1,200})|#define\s+(\w{1,200})|(?<![\w$.])([\w$.]{1,200})\s{0,20}[:=]/gi;

const NAMELESS = '(no name)';

export function parse(name: string, source: string, dialect: Dialect): ParsedFile {
  const text = source.replace(/^\uFEFF/, '').replace(/\r+\n|\r/g, '\n');
  const scanner = new Scanner(name, text, dialect);
  const body = readBlock(scanner, 0);
  const definesNames = body.statements.some(({ kind }) => kind === 'label' || kind === 'macro');
  return { name, text, dialect, body, names: scanner.names, definesNames };
}

/** Reads up to the scanner's end. `depth` counts the macro definitions around it. */
function readBlock(scanner: Scanner, depth: number): Block {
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
    while (scanner.warnings.length > 0) {
      const mistake = scanner.warnings.pop() as Mistake;
      statements.push({ kind: 'warning', place: mistake.place, mistake });
    }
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
  const steps = statements.length + scanner.steps - stepsBefore;
  scanner.steps = stepsBefore;
  return { statements, steps };
}

/** Whether to keep a statement that was read before a mistake on its line. Stray words would only add errors. */
function survives({ kind }: Statement, { code }: Mistake): boolean {
  return code === 'comment-syntax' || (code !== 'c-syntax' && kind !== 'byte');
}

function readStatement(scanner: Scanner, statements: Statement[], depth: number): void {
  const start = scanner.offset;
  // BSim lets a name that starts with a digit be defined, though nothing can refer to it.
  if (startsName(scanner.peek()) || isDigit(scanner.peek())) {
    const name = scanner.readName();
    const place = scanner.span(start);
    const readDirective = DIRECTIVE_READERS.get(name);
    if (readDirective) return readDirective(scanner, place).forEach((read) => statements.push(read));
    if (name === '.macro') return void statements.push(readMacro(scanner, start, depth));
    if (name !== '.' && scanner.take(':')) {
      return void statements.push({ kind: 'label', place, name: scanner.indexOfName(name) });
    }
    if (scanner.take('=')) return void statements.push(readAssignment(scanner, name, place));
    scanner.offset = start;
  }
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
  if (startsName(scanner.peek())) {
    const name = scanner.readName();
    if (scanner.take('(')) {
      const args = [];
      while (!scanner.take(')')) {
        scanner.take(',');
        args.push(readExpression(scanner, 1));
      }
      return { kind: 'call', place: scanner.span(start), name: scanner.indexOfName(name), args };
    }
    scanner.offset = start;
  }
  const value = readExpression(scanner);
  return { kind: 'byte', place: value.place, value };
}

function readMacro(scanner: Scanner, start: number, depth: number): Statement {
  scanner.next();
  const nameStart = scanner.offset;
  const name = scanner.readName();
  const place = scanner.span(nameStart);
  if (name === '') throw badMacro(scanner, 'A macro needs a name.');
  if (depth >= LIMITS.nesting) throw new Unreadable(tooDeep('Macro definitions', place));
  const parameters = scanner.take('(') ? readParameters(scanner) : [];

  if (scanner.findOnNextLine('{')) throw new Unreadable(unexpectedText(scanner, 0));
  const braced = scanner.take('{');
  const outerEnd = scanner.end;
  const bodyEnd = braced ? scanner.find('}') : scanner.lineEnd();
  scanner.end = bodyEnd;
  const body = readBlock(scanner, depth + 1);
  scanner.end = outerEnd;
  if (braced && !scanner.take('}')) {
    scanner.warnings.push({
      code: 'open-macro',
      message: `The { of ${name} is never closed, so the rest of the file is part of this macro.`,
      remedy: 'Put a } after the last line of the macro.',
      place,
    });
  }
  scanner.steps += parameters.length;
  const text = scanner.text.slice(start, scanner.offset);
  return { kind: 'macro', place, name: scanner.indexOfName(name), parameters, body, text };
}

function readParameters(scanner: Scanner): NameIndex[] {
  const parameters = [];
  while (!scanner.take(')')) {
    if (scanner.atLineEnd() || scanner.peek() > '~') throw new Unreadable(unexpectedText(scanner, 1));
    const name = startsName(scanner.peek()) ? scanner.readName() : '';
    if (name === '' || name === '.') throw badMacro(scanner, 'The name of a parameter must stand here.');
    parameters.push(scanner.indexOfName(name));
    scanner.take(',');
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
    ? line.split(/;|\/[/*]|#/, 1)[0]
    : withoutComments(scanner.text.slice(start, scanner.offset), scanner.dialect);
  const lostNames = Array.from(code.matchAll(DEFINED_NAME), (match) => match[1] ?? match[2] ?? match[3]);
  if (/^\s*[.#]include/i.test(code)) lostNames.push(ANY_NAME);
  scanner.unreadableLines++;
  scanner.steps += lostNames.length;
  return { kind: 'unreadable', place: mistake.place, mistake, lostNames };
}
