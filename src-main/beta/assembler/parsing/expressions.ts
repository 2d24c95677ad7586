import { LIMITS } from '../limits';
import { signOfName } from '../mistakes/browser-dialect';
import { tooDeep } from '../mistakes/limits';
import { unexpectedText } from '../mistakes/syntax';
import { Operator, TermKind, type Expression, type Term } from '../syntax';
import { readCharacter, readNumber } from './literals';
import { isDigit, Unreadable, type Scanner } from './scanner';

const OPERATORS: Record<string, Operator> = {
  '+': Operator.Add,
  '-': Operator.Subtract,
  '*': Operator.Multiply,
  '/': Operator.Divide,
  '%': Operator.Remainder,
  '<': Operator.ShiftLeft,
  '>': Operator.ShiftRight,
};

const BROWSER_OPERATORS: Record<string, Operator> = { ...OPERATORS, '&': Operator.And, '|': Operator.Or };

/** `open` is the number of parentheses that are open around it. */
export function readExpression(scanner: Scanner, open = 0): Expression {
  const terms = readTerms(scanner, open, 0);
  const first = terms[0].place;
  const { line, endColumn } = terms[terms.length - 1].place;
  return { terms, place: terms.length === 1 || line !== first.line ? first : { ...first, endColumn } };
}

/** A value without operators, as the directives that list several take them. */
export function readSingleTerm(scanner: Scanner): Expression {
  const term = readTerm(scanner, Operator.Add, 0, 0);
  return { terms: [term], place: term.place };
}

function readTerms(scanner: Scanner, open: number, depth: number): Term[] {
  const terms = [];
  let operator: Operator | undefined = Operator.Add;
  while (operator !== undefined) {
    terms.push(readTerm(scanner, operator, open, depth));
    operator = readOperator(scanner, open);
  }
  return terms;
}

function readOperator(scanner: Scanner, open: number): Operator | undefined {
  const sign = scanner.next();
  const operator = (scanner.isBrowser ? BROWSER_OPERATORS : OPERATORS)[sign];
  const startsComment = sign === '/' && (scanner.peek(1) === '/' || scanner.peek(1) === '*');
  if (operator === undefined || startsComment) return undefined;
  const start = scanner.offset++;
  if (
    (sign === '<' || sign === '>') &&
    !((!scanner.isBrowser || scanner.peek() === sign) && scanner.take(sign))
  ) {
    scanner.offset = start;
    throw new Unreadable(unexpectedText(scanner, open));
  }
  return operator;
}

function readTerm(scanner: Scanner, operator: Operator, open: number, depth: number): Term {
  const first = scanner.next();
  const start = scanner.offset;
  if (depth > LIMITS.nesting) throw new Unreadable(tooDeep('Parentheses and signs', scanner.ahead(1)));
  let kind: TermKind = TermKind.Number;
  let value = 0;
  let inner: Term[] | undefined;
  if (scanner.startsName()) {
    const name = scanner.readName();
    kind = name === '.' ? TermKind.Dot : TermKind.Symbol;
    value = scanner.indexOfName(name);
  } else if (isDigit(first)) {
    value = readNumber(scanner);
  } else if (first === "'") {
    value = readCharacter(scanner);
  } else if (first === '-' || first === '~' || (first === '+' && scanner.isBrowser)) {
    scanner.offset++;
    kind = first === '-' ? TermKind.Negate : first === '~' ? TermKind.Invert : TermKind.Group;
    inner = [readTerm(scanner, Operator.Add, open, depth + 1)];
    if (scanner.isBrowser && misreadsSign(inner[0], scanner.end < scanner.text.length))
      scanner.warnings.push(signOfName(scanner.text.slice(start, scanner.offset), scanner.span(start)));
  } else if (first === '(') {
    scanner.offset++;
    kind = TermKind.Group;
    inner = readTerms(scanner, open + 1, depth + 1);
    if (!scanner.take(')')) throw new Unreadable(unexpectedText(scanner, open + 1));
  } else {
    throw new Unreadable(unexpectedText(scanner, open));
  }
  scanner.steps++;
  return { operator, kind, value, inner, place: scanner.span(start) };
}

/** Whether MIT's BSim gets a sign in front of this term wrong. */
function misreadsSign({ kind, inner = [] }: Term, isInMacro: boolean): boolean {
  if (kind === TermKind.Symbol || kind === TermKind.Dot) return true;
  return isInMacro && inner.some((term) => misreadsSign(term, true));
}
