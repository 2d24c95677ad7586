import { includeLine, withoutComments, type Dialect } from '../../dialect';
import type { Checkoff } from '../../program';
import { foreignInclude, foreignSegment } from '../mistakes/dialect';
import { guessName, suggest } from '../mistakes/nearest';
import { unexpectedText } from '../mistakes/syntax';
import { TermKind, type Expression, type Span, type Statement } from '../syntax';
import { readExpression, readSingleTerm } from './expressions';
import { readString } from './literals';
import { Unreadable, type Scanner } from './scanner';

/** Reads what follows a directive's name, which stands at `place`. */
type DirectiveReader = (scanner: Scanner, place: Span) => Statement[];

/** What opening a file costs, in the units of the limit on expansion. */
const STEPS_PER_INCLUDE = 20;

/** `annotate` and `trace` set up BSim's display, and have no effect here. `clk` is another name for `clock`. */
const OPTIONS = {
  java: ['mul', 'div', 'clock', 'tty', 'kalways', 'annotate', 'trace'],
  browser: ['mul', 'div', 'clock', 'clk', 'tty', 'kalways', 'segmentation', 'annotate'],
};

export function optionWords({ name }: Dialect): string[] {
  return [...OPTIONS[name], ...OPTIONS[name].map((option) => `no${option}`)];
}

/** All but `.macro`, which holds statements and so belongs to the parser. */
const DIRECTIVE_READERS = new Map<string, DirectiveReader>([
  ['.include', readInclude],
  ['.align', readAlign],
  ['.ascii', (scanner, place) => readText(scanner, place, false)],
  ['.text', (scanner, place) => readText(scanner, place, true)],
  ['.breakpoint', (_, place) => [{ kind: 'breakpoint', place }]],
  ['.protect', (_, place) => [{ kind: 'protect', place }]],
  ['.unprotect', (_, place) => [{ kind: 'unprotect', place }]],
  ['.options', readOptions],
  ['.verify', readVerify],
  ['.pcheckoff', (scanner, place) => readCheckoff(scanner, place, 'memory')],
  ['.tcheckoff', (scanner, place) => readCheckoff(scanner, place, 'text')],
]);

/** The reader of the directive that has just been named, if it is one. In Java's dialect, `.segment` can be a symbol. */
export function directiveReader(name: string, scanner: Scanner): DirectiveReader | undefined {
  if (name !== '.segment') return DIRECTIVE_READERS.get(name);
  return scanner.isBrowser || /^\s+[A-Za-z]/.test(scanner.around().after) ? readSegment : undefined;
}

export function directiveNames({ name }: Dialect): string[] {
  return ['.macro', ...DIRECTIVE_READERS.keys(), ...(name === 'browser' ? ['.segment'] : [])];
}

function readSegment(scanner: Scanner, directive: Span): Statement[] {
  if (!scanner.isBrowser) throw new Unreadable(foreignSegment(directive));
  scanner.next();
  if (!scanner.startsName()) throw incomplete('.segment needs a name.', '.segment P0', directive);
  const start = scanner.offset;
  const name = scanner.readName();
  return [{ kind: 'segment', name, place: scanner.span(start) }];
}

function readInclude(scanner: Scanner, directive: Span): Statement[] {
  if (scanner.atLineEnd())
    throw incomplete(
      '.include needs the name of a file.',
      includeLine('beta.uasm', scanner.dialect),
      directive,
    );
  if (scanner.isBrowser) return readQuotedInclude(scanner);
  const start = scanner.offset;
  const path = withoutComments(scanner.read(/[^ \t\f\v\n]+/y), scanner.dialect).split(' ')[0];
  scanner.offset = start + path.length;
  const place = scanner.span(start);
  scanner.steps += STEPS_PER_INCLUDE + path.length;
  if (path.startsWith('"')) throw new Unreadable(foreignInclude(path, place, scanner.dialect));
  const stray = path.search(/;|\/\/|[<\s“”‘’]/);
  if (stray < 0) return [{ kind: 'include', place, path }];
  // What is stuck to the name gets its own explanation.
  scanner.offset = start + stray;
  if (stray === 0) throw new Unreadable(unexpectedText(scanner, 0));
  return [{ kind: 'include', place: scanner.span(start), path: path.slice(0, stray) }];
}

/** Backslashes are taken as they stand, as they part the folders of Windows. */
function readQuotedInclude(scanner: Scanner): Statement[] {
  const start = scanner.offset;
  if (scanner.peek() > '~' || scanner.peek() === '<') throw new Unreadable(unexpectedText(scanner, 0));
  if (scanner.peek() !== '"')
    throw new Unreadable(foreignInclude(scanner.read(/\S+/y), scanner.span(start), scanner.dialect));
  const path = scanner.read(/"[^"\n]*"/y).slice(1, -1);
  if (scanner.offset === start) readString(scanner);
  scanner.steps += STEPS_PER_INCLUDE + path.length;
  return [{ kind: 'include', place: scanner.span(start + 1, scanner.offset - 1), path }];
}

function readAlign(scanner: Scanner, place: Span): Statement[] {
  return [{ kind: 'align', place, boundary: scanner.atLineEnd() ? undefined : readExpression(scanner) }];
}

function readText(scanner: Scanner, place: Span, terminated: boolean): Statement[] {
  if (scanner.isBrowser && scanner.next() < '~' && scanner.next() !== '"')
    throw incomplete('A string must follow.', '.text "hello"', place);
  const bytes = scanner.next() === '"' ? readString(scanner) : new Uint8Array();
  scanner.steps += bytes.length;
  return [{ kind: 'string', place, bytes, terminated }];
}

function readOptions(scanner: Scanner): Statement[] {
  const statements: Statement[] = [];
  const words = optionWords(scanner.dialect);
  while (!scanner.atLineEnd()) {
    const start = scanner.offset;
    const word = scanner.readName();
    if (word === '') break;
    const place = scanner.span(start);
    if (!words.includes(word)) {
      throw new Unreadable({
        code: 'bad-directive',
        message: `There is no option named ${word}.`,
        remedy: `The options are ${OPTIONS[scanner.dialect.name].join(', ')}, each also with "no" in front.`,
        place,
        fix: suggest(guessName(word, words), place, '').fix,
      });
    }
    const option = word.replace(/^no/, '').replace('clk', 'clock');
    statements.push({ kind: 'option', place, option, enabled: !word.startsWith('no') });
  }
  return statements;
}

function readVerify(scanner: Scanner, place: Span): Statement[] {
  const terms: Expression[] = [];
  // In the browser's dialect the count is a plain number, and another statement may follow the values.
  const isComplete = (): boolean => scanner.isBrowser && terms.length === 2 + terms[1]?.terms[0].value;
  while (!scanner.atLineEnd() && !isComplete()) terms.push(readSingleTerm(scanner));
  const [address, count, ...values] = terms;
  if (terms.length < 2)
    throw incomplete('.verify needs an address and a count.', '.verify result 1 42', place);
  const other = scanner.isBrowser && terms.find(({ terms: [{ kind }] }) => kind !== TermKind.Number);
  if (other)
    throw incomplete(
      '.verify takes plain numbers in this dialect.',
      '.verify 0x40 2 42 0xFFFFFFFF',
      other.place,
    );
  return [{ kind: 'verify', place, address, count, values }];
}

/** The first string names a course's server, and is dropped. */
function readCheckoff(scanner: Scanner, place: Span, judges: Checkoff['kind']): Statement[] {
  const missing = incomplete('A checkoff needs two strings and a number.', '"server" "assignment" 1', place);
  const [, name] = [0, 1].map(() => {
    if (scanner.next() !== '"') throw missing;
    return new TextDecoder().decode(readString(scanner));
  });
  if (scanner.atLineEnd()) throw missing;
  const sum = scanner.isBrowser ? readExpression(scanner) : readSingleTerm(scanner);
  return [{ kind: 'checkoff', place, judges, name, sum }];
}

function incomplete(message: string, example: string, place: Span): Unreadable {
  return new Unreadable({ code: 'bad-directive', message, remedy: `For example: ${example}`, place });
}
