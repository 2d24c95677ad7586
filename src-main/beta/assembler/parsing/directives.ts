import { includeLine, withoutComments } from '../../dialect';
import { DEFAULT_OPTIONS } from '../../program';
import { quotedInclude } from '../mistakes/dialect';
import { guessName, suggest } from '../mistakes/nearest';
import { unexpectedText } from '../mistakes/syntax';
import type { Span, Statement } from '../syntax';
import { readExpression, readSingleTerm } from './expressions';
import { readString } from './literals';
import { Unreadable, type Scanner } from './scanner';

/** Reads what follows a directive's name, which stands at `place`. */
type DirectiveReader = (scanner: Scanner, place: Span) => Statement[];

/** What opening a file costs, in the units of the limit on expansion. */
const STEPS_PER_INCLUDE = 20;

/** `annotate` and `trace` set up BSim's display, and have no effect here. */
const OPTIONS = [...Object.keys(DEFAULT_OPTIONS), 'annotate', 'trace'];
export const OPTION_WORDS = [...OPTIONS, ...OPTIONS.map((option) => `no${option}`)];

/** All but `.macro`, which holds statements and so belongs to the parser. */
export const DIRECTIVE_READERS = new Map<string, DirectiveReader>([
  ['.include', readInclude],
  ['.align', readAlign],
  ['.ascii', (scanner, place) => readText(scanner, place, false)],
  ['.text', (scanner, place) => readText(scanner, place, true)],
  ['.breakpoint', (_, place) => [{ kind: 'breakpoint', place }]],
  ['.protect', (_, place) => [{ kind: 'protect', place }]],
  ['.unprotect', (_, place) => [{ kind: 'unprotect', place }]],
  ['.options', readOptions],
  ['.verify', readVerify],
  ['.pcheckoff', readCheckoff],
  ['.tcheckoff', readCheckoff],
]);

function readInclude(scanner: Scanner, directive: Span): Statement[] {
  if (scanner.atLineEnd())
    throw incomplete(
      '.include needs the name of a file.',
      includeLine('beta.uasm', scanner.dialect),
      directive,
    );
  const start = scanner.offset;
  const path = withoutComments(scanner.read(/[^ \t\f\v\n]+/y), scanner.dialect).split(' ')[0];
  scanner.offset = start + path.length;
  const place = scanner.span(start);
  scanner.steps += STEPS_PER_INCLUDE + path.length;
  if (path.startsWith('"')) throw new Unreadable(quotedInclude(path, place));
  const stray = path.search(/;|\/\/|[<\s“”‘’]/);
  if (stray < 0) return [{ kind: 'include', place, path }];
  // What is stuck to the name gets its own explanation.
  scanner.offset = start + stray;
  if (stray === 0) throw new Unreadable(unexpectedText(scanner, 0));
  return [{ kind: 'include', place: scanner.span(start), path: path.slice(0, stray) }];
}

function readAlign(scanner: Scanner, place: Span): Statement[] {
  return [{ kind: 'align', place, boundary: scanner.atLineEnd() ? undefined : readExpression(scanner) }];
}

function readText(scanner: Scanner, place: Span, terminated: boolean): Statement[] {
  const bytes = scanner.next() === '"' ? readString(scanner) : new Uint8Array();
  scanner.steps += bytes.length;
  return [{ kind: 'string', place, bytes, terminated }];
}

function readOptions(scanner: Scanner): Statement[] {
  const statements: Statement[] = [];
  while (!scanner.atLineEnd()) {
    const start = scanner.offset;
    const word = scanner.readName();
    if (word === '') break;
    const place = scanner.span(start);
    if (!OPTION_WORDS.includes(word)) {
      throw new Unreadable({
        code: 'bad-directive',
        message: `There is no option named ${word}.`,
        remedy: `The options are ${OPTIONS.join(', ')}, each also with "no" in front.`,
        place,
        fix: suggest(guessName(word, OPTION_WORDS), place, '').fix,
      });
    }
    const option = word.replace(/^no/, '');
    statements.push({ kind: 'option', place, option, enabled: option === word });
  }
  return statements;
}

function readVerify(scanner: Scanner, place: Span): Statement[] {
  const terms = [];
  while (!scanner.atLineEnd()) terms.push(readSingleTerm(scanner));
  const [address, count, ...values] = terms;
  if (terms.length < 2)
    throw incomplete('.verify needs an address and a count.', '.verify result 1 42', place);
  return [{ kind: 'verify', place, address, count, values }];
}

/** A checkoff names a course's server. It is read, and nothing more. */
function readCheckoff(scanner: Scanner, place: Span): Statement[] {
  const missing = incomplete('A checkoff needs two strings and a number.', '"server" "assignment" 1', place);
  for (let strings = 0; strings < 2; strings++) {
    if (scanner.next() !== '"') throw missing;
    readString(scanner);
  }
  if (scanner.atLineEnd()) throw missing;
  readSingleTerm(scanner);
  return [];
}

function incomplete(message: string, example: string, place: Span): Unreadable {
  return new Unreadable({ code: 'bad-directive', message, remedy: `For example: ${example}`, place });
}
