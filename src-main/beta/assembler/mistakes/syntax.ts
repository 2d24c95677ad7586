import { hex } from '../../architecture';
import { includeLine, withoutComments, type Dialect } from '../../dialect';
import type { Scanner } from '../parsing/scanner';
import { standardForms, type StandardMacro } from '../standard-macros';
import { within, type Mistake, type Span } from '../syntax';
import { DIALECT_TITLES } from './dialect';

/** The line at the point where reading failed. */
interface FailurePoint {
  dialect: Dialect;
  before: string;
  after: string;
  /** How many parentheses are open. */
  open: number;
  /** The first character of `after`. */
  place: Span;
}

type Explainer = (point: FailurePoint) => Mistake | undefined;

/** How much of a line the explanations look at, on each side. */
const CONTEXT = 400;

/** Explains why the text at the scanner's position can't stand there. */
export function unexpectedText(scanner: Scanner, open: number): Mistake {
  const { before, after } = scanner.around();
  const point = {
    dialect: scanner.dialect,
    before: before.slice(-CONTEXT),
    after: after.slice(0, CONTEXT),
    open,
    place: scanner.ahead(1),
  };
  for (const explain of [typography, cStatement, foreignComment, lineEnd, foreignOperand, misplacedText]) {
    const mistake = explain(point);
    if (mistake) return mistake;
  }
  return {
    code: 'syntax',
    message: `"${after[0]}" can't stand here.`,
    remedy: 'A number, a name or a call such as ADD(R1, R2, R3) is expected.',
    place: point.place,
  };
}

/** What word processors, slides and web pages put in place of plain characters. */
const LOOKALIKES: [RegExp, string, string][] = [
  [/[\u00A0\u2000-\u200A\u202F\u3000]/g, ' ', 'a no-break or typographic space'],
  [/[\u00AD\u200B-\u200F\u2060\uFEFF]/g, '', 'an invisible character'],
  [/[“”„«»]/g, '"', 'a typographic quote'],
  [/[‘’‚´`]/g, "'", 'a typographic quote'],
  [/[\u2010-\u2015\u2212]/g, '-', 'a typographic dash'],
  [/×/g, '*', 'a multiplication sign'],
  [/¦/g, '|', 'a broken bar'],
];

const typography: Explainer = ({ dialect, after, place }) => {
  if (!/^[^\t -_a-~]/.test(after)) return undefined;
  const character = String.fromCodePoint(after.codePointAt(0) as number);
  const codePoint = `U+${hex(after.codePointAt(0) as number, 4).slice(2)}`;
  const lookalike = LOOKALIKES.find(([pattern]) => character.match(pattern));
  if (!lookalike) {
    const shown = /\p{C}/u.test(character) ? `The character ${codePoint}` : `"${character}" (${codePoint})`;
    return {
      code: 'bad-character',
      message: `${shown} can stand only in a comment or a string.`,
      remedy: 'Names use the letters A to Z without accents, digits, _, $ and the dot.',
      place,
    };
  }
  const [, plain, description] = lookalike;
  return {
    code: 'bad-character',
    message: `This is ${description} (${codePoint}), which often comes with text pasted from slides or a PDF.`,
    remedy: plain === '' ? 'Delete it.' : `Type a plain ${plain === ' ' ? 'space' : plain} in its place.`,
    place,
    fix: {
      title: 'Use plain characters',
      place: within(place, 0, after.length),
      text: plainCode(after, dialect),
    },
  };
};

/** Comments stay as they are, and so does the text between quotes. */
function plainCode(line: string, { commentPattern }: Dialect): string {
  const pieces = new RegExp(String.raw`[“”„«"]((?:\\.|[^“”»"\\])*)[“”»"]|(${commentPattern})|.`, 'g');
  return line.replace(pieces, (piece, quoted?: string, comment?: string) => {
    if (quoted !== undefined) return `"${quoted}"`;
    return (
      comment ??
      LOOKALIKES.reduce((plain, [pattern, replacement]) => plain.replace(pattern, replacement), piece)
    );
  });
}

/** Whether nothing but blanks and a comment is left of a line. */
const isEmpty = (rest: string, dialect: Dialect): boolean => withoutComments(rest, dialect).trim() === '';

const C_KEYWORDS: [RegExp, string][] = [
  [/^(if|else|switch)$/, 'Compare with CMPEQ, CMPLT or CMPLE, then branch to a label with BT or BF.'],
  [
    /^(for|while|do|goto|break|continue)$/,
    'Put a label at the top of the loop, and branch with BT, BF or BR.',
  ],
  [/^return$/, 'Put the result in R0, restore the registers, and end with RTN().'],
  [
    /^(int|char|long|unsigned|void|const|static)$/,
    'Name a constant with "size = 8", a word of memory with "count: LONG(0)", and a procedure with a label.',
  ],
];

/** The remedy for a word that is a keyword of C. */
export function remedyForKeyword(word: string): string | undefined {
  return C_KEYWORDS.find(([pattern]) => pattern.test(word))?.[1];
}

export function cSyntax(what: string, remedy: string, place: Span): Mistake {
  return { code: 'c-syntax', message: `${what} is C, not Beta assembly.`, remedy, place };
}

const cStatement: Explainer = ({ dialect, before, after, place }) => {
  const line = before + after;
  const [, indent = '', word = ''] = /^(\s*(?:\}\s*)?)(#?\w+)\b(?!\s*[:=])/.exec(line) ?? [];
  const wordPlace = within(place, indent.length - before.length, word.length);
  const remedy = remedyForKeyword(word);
  if (remedy) return cSyntax(`"${word}"`, remedy, wordPlace);
  if (word === '#include') return cSyntax('#include', `Write ${includeLine('name', dialect)}.`, wordPlace);
  if (word === '#define') {
    const mistake = cSyntax('#define', 'Write "name = value" for a constant, or use .macro.', wordPlace);
    // An expression would lose C's precedence, so only a single value is converted.
    const [written, name] =
      /^#define\s+(\w+)\s+(?=(?:-?\d\w*|[A-Za-z_]\w*|'.')\s*(?:$|\/[/*]))/.exec(after) ?? [];
    if (!written) return mistake;
    return {
      ...mistake,
      fix: { title: 'Use =', place: within(place, 0, written.length), text: `${name} = ` },
    };
  }
  if (/^=/.test(after) && /[-+*/%<>]$/.test(before)) {
    return cSyntax('This assignment', 'Change a register with an instruction, as in ADDC(R1, 1, R1).', place);
  }
  if (/\w\+$/.test(before) && after.startsWith('+')) return cSyntax('++', 'Write ADDC(R1, 1, R1).', place);
  if (/\w--$/.test(before)) return cSyntax('--', 'Write SUBC(R1, 1, R1).', within(place, -2, 2));
  if (after.startsWith('[')) {
    return cSyntax(
      'Indexing with [ ]',
      'Use LD(Ra, offset, Rc) or ST(Rc, offset, Ra); offsets count bytes.',
      place,
    );
  }
  const operator = /^(?:[!=<>]=|&&?|[\^!?<>])/.exec(after)?.[0];
  if (!operator || /\.include\s*$/.test(before)) return undefined;
  return cSyntax(
    `The operator ${operator}`,
    `Expressions have + - * / % << >> ${dialect.name === 'browser' ? '& | ' : ''}and ~. At run time, use instructions such as AND, XOR and CMPLT.`,
    within(place, 0, operator.length),
  );
};

const foreignComment: Explainer = ({ dialect, before, after, open, place }) => {
  const { lineComment, commentPrefix } = dialect;
  if (isEmpty(after, dialect)) return undefined;
  const marker = /^(?:;+|\/\/+|\/\*|#+|\|+;?)/.exec(after)?.[0];
  if (!marker || (marker === '#' && (open > 0 || /^#-?\d/.test(after)))) return undefined;
  const markerPlace = within(place, 0, marker.length);
  if (marker === ';' && open > 0 && /^[^(]*\)/.test(after)) {
    const isBetweenArguments = !/[,(]\s*$/.test(before) && !/^;\s*[,)]/.test(after);
    const fix = isBetweenArguments ? { title: 'Write a comma', place, text: ',' } : undefined;
    return {
      code: 'syntax',
      message: 'Arguments are separated by commas.',
      remedy: 'Write , for ;.',
      place,
      fix,
    };
  }
  if (marker === ';' && isEmpty(after.slice(1), dialect)) {
    return {
      code: 'comment-syntax',
      message: 'A statement does not end with a semicolon.',
      remedy: `Remove it. A comment starts with ${[...new Set([lineComment, commentPrefix])].join(' or ')}.`,
      place,
      fix: { title: 'Remove the semicolon', place, text: '' },
    };
  }
  const origin =
    {
      '/': `: it belongs to C and to ${DIALECT_TITLES.browser}`,
      '|': `: it belongs to ${DIALECT_TITLES.java}`,
    }[marker[0]] ?? '';
  const mayHideCode =
    open > 0 ||
    (marker[0] === '|' && /[\w(=+*/%&|<>-]\s*$/.test(before)) ||
    (marker === '/*' && after.trimEnd().slice(2).indexOf('*/') !== after.trimEnd().length - 4) ||
    (marker === ';' && before.trim() !== '' && /^;\s*[\w$.]+\s*[(:=]/.test(after)) ||
    /^#\w/.test(after);
  const text = marker.startsWith(';') ? commentPrefix : lineComment;
  return {
    code: 'comment-syntax',
    message: `${marker} does not start a comment here${origin}.`,
    remedy: `Start each line of a comment with ${lineComment}.`,
    place: markerPlace,
    fix: mayHideCode ? undefined : { title: `Start the comment with ${text}`, place: markerPlace, text },
  };
};

const lineEnd: Explainer = ({ dialect, before, after, open, place }) => {
  if (!isEmpty(after, dialect)) return undefined;
  const written = before.trimEnd();
  // The line can be empty where a block comment has led on to it.
  const last = written === '' ? place : within(place, written.length - before.length - 1, 1);
  if (open > 0 && /^\|[^;].*\)/.test(after) && !/\(/.test(after)) {
    return {
      code: 'open-parenthesis',
      message: '| starts a comment, so the rest of this line is lost.',
      remedy: 'Expressions have no "or". Add the bits with +, or use OR or ORC at run time.',
      place,
    };
  }
  if (open === 0 || /[-+*/%<>~&|]$/.test(written)) {
    const message = written === '' ? 'A value is missing.' : `A value must follow "${written.slice(-1)}".`;
    return { code: 'syntax', message, remedy: 'A statement must be complete on its line.', place: last };
  }
  const closing = { title: 'Close the parenthesis', place: within(last, 1, 0), text: ')' };
  const call = open === 1 ? plainCall(written) : undefined;
  const isComplete =
    call &&
    !written.endsWith(',') &&
    (call.forms.length === 0 || call.forms.some(({ roles }) => roles.length === call.count));
  return {
    code: 'open-parenthesis',
    message: 'A closing parenthesis is missing.',
    remedy: 'A call must end with ) on the line where it starts.',
    place: last,
    fix: isComplete ? closing : undefined,
  };
};

/** The call that is open at the end of `code`, if it holds no other parentheses: its standard forms and its arguments so far. */
function plainCall(code: string): { forms: StandardMacro[]; count: number } | undefined {
  const [, name, args] = /([\w$.]+)\s*\(([^()]*)$/.exec(code) ?? [];
  if (name === undefined) return undefined;
  return { forms: standardForms(name), count: args.trim() === '' ? 0 : args.split(',').length };
}

const foreignOperand: Explainer = ({ dialect, before, after, place }) => {
  const removal = (message: string, remedy: string, isSure: boolean): Mistake => {
    const fix = isSure ? { title: `Remove the ${after[0]}`, place, text: '' } : undefined;
    return { code: 'syntax', message, remedy, place, fix };
  };
  if (/^(#-?\w|%r\d|\+\s*\w)/i.test(after) && !/[-+*/%]\s*$/.test(before)) {
    const call = plainCall(before + after[0]);
    const needsRegister =
      !after.startsWith('%') &&
      call !== undefined &&
      call.forms.length > 0 &&
      call.forms.every(({ roles }) => (roles[call.count - 1] ?? 'register') === 'register');
    const remedy = needsRegister
      ? 'A register must stand here. The instructions that take a number end in C, as ADDC does, or start with it, as CMOVE does.'
      : 'Write the number or the name alone.';
    return removal(`An operand takes no ${after[0]} in front.`, remedy, !needsRegister);
  }
  if (after.startsWith(',')) {
    const [message, remedy] = /[,(]\s*$|^\s*$/.test(before)
      ? ['A value is missing before this comma.', 'Add the value, or remove the comma.']
      : ["A comma can't stand here.", 'Close any ( that is open before it, or remove the comma.'];
    return { code: 'syntax', message, remedy, place };
  }
  if (!after.startsWith(')')) return undefined;
  if (/,\s*$/.test(before)) {
    const message = 'An argument is missing after the last comma.';
    return { code: 'syntax', message, remedy: 'Add the argument, or remove the comma.', place };
  }
  if (/\(\s*$/.test(before)) {
    const message = 'Empty parentheses have no value.';
    return {
      code: 'syntax',
      message,
      remedy: 'A macro call cannot be an argument or part of an expression.',
      place,
    };
  }
  if (/[-+*/%<>~]\s*$/.test(before)) return undefined;
  const followsWholeCall = /^[^()]*\([^()]*\)\s*$/.test(before) && isEmpty(after.slice(1), dialect);
  return removal(
    'This parenthesis closes nothing.',
    'Remove it, or add the ( that is missing.',
    followsWholeCall,
  );
};

const misplacedText: Explainer = ({ dialect, before, after, open, place }) => {
  const mistake = (message: string, remedy: string): Mistake => ({ code: 'syntax', message, remedy, place });
  const directive = /^\s*(?:[\w$.]+\s*:\s*)?(\.[A-Za-z]+)\s/.exec(before)?.[1];
  if (after.startsWith('"')) {
    if (directive && /^\.(ascii?z|string)$/.test(directive)) {
      const written = within(place, before.lastIndexOf(directive) - before.length, directive.length);
      const fix = { title: 'Write .text', place: written, text: '.text' };
      return {
        ...mistake(`There is no ${directive}.`, 'A string with a zero after it is placed by .text.'),
        fix,
      };
    }
    const message = directive ? `${directive} takes no string here.` : "A string can't stand here.";
    return mistake(message, `One string may follow .text or .ascii. A single character is written 'a'.`);
  }
  if (after.startsWith(':')) {
    return mistake(
      'A label must be one name, at the start of its statement.',
      'Put it on a line of its own, without spaces or dashes.',
    );
  }
  if (after.startsWith('=')) {
    return mistake(
      'An assignment must be one name and one =, at the start of its statement.',
      'Put it on a line of its own, as in "size = 8".',
    );
  }
  if (after.startsWith('{')) {
    return mistake(
      'This { does not follow the heading of a macro.',
      'Put it on the .macro line, right after the parameters. Nothing else takes braces.',
    );
  }
  if (after.startsWith('}')) {
    return mistake(
      'This } closes nothing.',
      `A macro starts with { on its .macro line, and ends at the first }${dialect.name === 'java' ? ', even one in a comment' : ''}.`,
    );
  }
  if (after.startsWith('<') && /\.include\s*$/.test(before)) {
    return cSyntax('A name in < >', `Write ${includeLine('name', dialect)}.`, place);
  }
  if (open > 0 && /^[\w$.]/.test(after))
    return mistake('An operator or a ) is missing before this.', 'Parentheses hold one expression.');
  return undefined;
};
