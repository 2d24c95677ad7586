import type { Diagnostic } from '../../diagnostic';
import { includeLine, type Dialect } from '../../dialect';
import { formsOf, signatureOf, type Binding, type Name, type Names, type Unit } from '../names';
import { directiveNames } from '../parsing/directives';
import type { Reporter } from '../reporter';
import { LIBRARY_NAME } from '../library';
import { isRegisterName, isStandardName, standardMacro, type OperandRole } from '../standard-macros';
import { ANY_NAME, within, type MacroCall, type Mistake, type Span, type Statement } from '../syntax';
import { guessName, isMistypedKeyword, isTypingError, suggest, type Guess } from './nearest';
import { suitsRole } from './operands';
import { cSyntax, remedyForKeyword } from './syntax';

const OTHER_USES_LISTED = 5;
const LINE_LOOKED_AT = 200;
const MOST_CANDIDATES = 5000;

/** What students of other processors reach for. */
const FOREIGN_INSTRUCTIONS: [RegExp, string][] = [
  [
    /^CMPG[TE]C?$/,
    'The Beta has no such comparison. Swap the operands of CMPLT or CMPLE, or branch with BF.',
  ],
  [/^CMPNEQ?C?$/, 'The Beta has no such comparison. Use CMPEQ, and branch with BF.'],
  [/^B(LT|LE|GT|GE)$/, 'Compare with CMPLT or CMPLE first, and then branch with BT or BF.'],
  [/^N(AND|OR)C?$/, 'Use AND or OR, and then invert all bits with XORC(Ra, -1, Rc).'],
  [/^XNORC?$/, 'This Beta has no XNOR. Use XOR, and then invert all bits with XORC(Ra, -1, Rc).'],
  [/^NOP$/, 'ADD(R31, R31, R31) does nothing.'],
  [/^NOT$/, 'Invert all bits with XORC(Ra, -1, Rc).'],
  [/^NEG$/, 'Negate with SUB(R31, Ra, Rc).'],
  [/^(INC|DEC)$/, 'Use ADDC(Ra, 1, Ra) or SUBC(Ra, 1, Ra).'],
  [/^(MODC?|REM)$/, 'A remainder takes DIV, MUL and SUB. For a power of two, use ANDC.'],
];
const OTHER_SPELLINGS = new Map(
  Object.entries({
    RET: 'RTN',
    RETURN: 'RTN',
    MOV: 'MOVE',
    MOVEC: 'CMOVE',
    RAND: 'RANDOM',
    LOAD: 'LD',
    STORE: 'ST',
    ADDI: 'ADDC',
    SUBI: 'SUBC',
    ANDI: 'ANDC',
    ORI: 'ORC',
    XORI: 'XORC',
    BEQZ: 'BEQ',
    BNEZ: 'BNE',
  }),
);

/** Explains names that have no definition, except those that an earlier error accounts for. */
export class UnknownNames {
  private readonly excused = new Set<string>();
  private readonly firstUses = new Map<string, Diagnostic>();
  /** The line whose first word was misunderstood, which makes the rest of it meaningless. */
  private spoiltLine: Span | undefined;
  /** Names that had no value yet in the first pass: those that were used, and those that stood where a label would. */
  private readonly referredTo = new Set<Name>();
  private readonly bareLabels = new Set<Name>();
  private readonly lateValues = new Map<Name, Span>();
  private toldOfLibrary = false;
  private firstNames: Name[] | undefined;

  constructor(
    private readonly names: Names,
    private readonly units: Map<string, Unit>,
    private readonly reporter: Reporter,
    private readonly requiredLabels: readonly string[],
  ) {}

  excuse(name: string): void {
    this.excused.add(name);
  }

  noteForwardUse(name: Name, place: Span, statement: Statement | undefined): void {
    (statement?.kind === 'byte' && statement.place === place ? this.bareLabels : this.referredTo).add(name);
  }

  /** `place` is an assignment that could give `name` no value in the first pass. */
  noteLateValue(name: Name, place: Span): void {
    this.lateValues.set(name, place);
  }

  /** Call it before the arguments are evaluated: those of a statement of C or an unknown directive mean nothing. */
  noteUnknownCall({ text }: Name, { place }: MacroCall): void {
    if (text.startsWith('.') || remedyForKeyword(text)) this.spoiltLine = place;
  }

  symbol(name: Name, place: Span, statement: Statement | undefined): void {
    if (!this.reporter.isNew('undefined-symbol', place) || this.needsNoReport(name, place)) return;
    const firstUse = this.firstUses.get(name.text);
    const isBare = statement?.kind === 'byte' && statement.place === place;
    const lacksColon = isBare && this.referredTo.has(name) && this.startsStatement(place);
    if (firstUse && !lacksColon && !this.standsAlone(place)) {
      const notes = (firstUse.notes ??= []);
      if (notes.length < OTHER_USES_LISTED) notes.push({ message: 'It is also used here.', place });
      return;
    }
    const misread = lacksColon
      ? missingColon(name.text, place, this.reporter.dialect, true)
      : this.misreadStatement(name, place);
    if (misread && !lacksColon) this.spoiltLine = place;
    const diagnostic = this.reporter.trace(
      'error',
      misread ?? this.undefinedSymbol(name, place, this.roleAt(place, statement)),
    );
    if (!misread || misread.code === 'missing-colon') this.firstUses.set(name.text, diagnostic);
    if (firstUse && diagnostic.code === 'missing-colon')
      return void Object.assign(firstUse, { notes: undefined }, diagnostic);
    this.reporter.add(diagnostic);
  }

  /** `definedLater` is the definition that the first pass met, if any. */
  macro(name: Name, call: MacroCall, args: Binding[], definedLater: Span | undefined): void {
    if (!this.reporter.isNew('unknown-macro', call.place) || this.needsNoReport(name, call.place)) return;
    this.reporter.add(this.reporter.trace('error', this.unknownMacro(name, call, args, definedLater)));
  }

  private needsNoReport({ text }: Name, place: Span): boolean {
    if (this.excused.has(text) || this.excused.has(ANY_NAME)) return true;
    const spoilt = this.spoiltLine;
    if (spoilt?.line === place.line && spoilt.file === place.file && spoilt.column < place.column)
      return true;
    // Without beta.uasm, one error says so, whatever the number of names that go missing.
    if (!isStandardName(text.toUpperCase()) || this.names.get('LONG').macros.length > 0) return false;
    if (!this.toldOfLibrary) this.reporter.error(this.missingLibrary(text, place));
    return (this.toldOfLibrary = true);
  }

  private missingLibrary(name: string, place: Span): Mistake {
    const [mainFile] = this.units.keys();
    const comesLater = [...this.units.values()].some(({ isLibrary }) => isLibrary);
    const top = { file: mainFile, line: 1, column: 1, endColumn: 1 };
    const include = includeLine(LIBRARY_NAME, this.reporter.dialect);
    return {
      code: 'missing-library',
      message: `${name} is not defined, because ${LIBRARY_NAME} is not included before this line.`,
      remedy: comesLater
        ? `Move the line ${include} to the top of ${mainFile}.`
        : `Start the main file with the line ${include}. If ${mainFile} is meant to be included by another file, assemble that one.`,
      place: within(place, 0, name.length),
      fix: comesLater ? undefined : { title: `Include ${LIBRARY_NAME}`, place: top, text: `${include}\n` },
    };
  }

  private standsAlone(place: Span): boolean {
    const code = this.reporter.codeAt(place);
    return code.trim().length === place.endColumn - place.column;
  }

  private startsStatement(place: Span): boolean {
    const line = this.reporter.codeAt(place);
    return /(^|:)\s*$/.test(line.slice(Math.max(0, place.column - LINE_LOOKED_AT), place.column - 1));
  }

  /** What the operand that holds `place` must be, as far as its statement tells. */
  private roleAt(place: Span, statement: Statement | undefined): OperandRole {
    if (statement?.kind !== 'call') return 'any';
    const [name] = this.reporter.textAt(statement.place).split(/[\s(]/, 1);
    const index = statement.args.findIndex((argument) => argument.place === place);
    return standardMacro(name, statement.args.length)?.roles[index] ?? 'any';
  }

  private isDefined(word: string): boolean {
    return this.names.get(word).binding !== undefined;
  }

  /** A word that was meant as an instruction, a directive or a label, and was read as a value. */
  private misreadStatement(name: Name, place: Span): Mistake | undefined {
    const { text } = name;
    const { dialect } = this.reporter;
    const startsStatement = this.startsStatement(place);
    const afterWord = this.reporter
      .codeAt(place)
      .slice(place.endColumn - 1, place.endColumn + LINE_LOOKED_AT);
    const rest = afterWord.split(';', 1)[0].trimEnd();
    if (/^\.[a-z]/i.test(text)) return this.unknownDirective(text, place);
    const keywordRemedy = remedyForKeyword(text);
    if (keywordRemedy && startsStatement) return cSyntax(`"${text}"`, keywordRemedy, place);

    const forms = [...formsOf(name), ...formsOf(this.names.get(text.toUpperCase()))];
    const [macro] = forms;
    if (macro && (startsStatement || macro.name === text)) {
      const operands = rest === '' ? [] : rest.split(',').map((operand) => operand.trim());
      const areOperands =
        forms.some(({ name, parameters }) => name === macro.name && parameters.length === operands.length) &&
        operands.every((operand) => /^-?\d\w*$/.test(operand) || this.isDefined(operand));
      const call = `${macro.name}(${rest.trim()})`;
      const fix = { title: `Write ${call}`, place: within(place, 0, text.length + rest.length), text: call };
      return {
        code: 'missing-parentheses',
        message: `${macro.name} is a macro, so it needs parentheses.`,
        remedy: `Write it as ${signatureOf(macro)}.`,
        place,
        fix: startsStatement && areOperands ? fix : undefined,
      };
    }
    if (startsStatement && /^\s+[A-Za-z]\w*(?![\w(])/.test(rest)) {
      const words = rest.trim().split(/\s+/);
      const isProse =
        words.length >= 2 && words.every((word) => /^[a-z]+[,.]?$/i.test(word) && !this.isDefined(word));
      return strayText(text, place, dialect, isProse);
    }
    return this.standsAlone(place) ? missingColon(text, place, dialect, false) : undefined;
  }

  private unknownDirective(text: string, place: Span): Mistake {
    const directives = directiveNames(this.reporter.dialect);
    if (directives.includes(text)) {
      const message = `${text} must stand at the start of a statement.`;
      return { code: 'bad-directive', message, remedy: 'Put it on a line of its own.', place };
    }
    const guess = guessName(text, [...directives, ...this.symbolNames('any')], isMistypedKeyword);
    if (guess.names[0] === '.include' || guess.names[0] === '.macro') this.excuse(ANY_NAME);
    return {
      code: 'undefined-symbol',
      message: `${text} is neither a directive nor a defined name.`,
      place,
      ...suggest(
        guess,
        place,
        `Place data with LONG, STORAGE or .text. The directives are ${directives.join(' ')}.`,
      ),
    };
  }

  private undefinedSymbol(name: Name, place: Span, role: OperandRole): Mistake {
    const { text } = name;
    const mistake = { code: 'undefined-symbol', message: `${text} is not defined.`, place };
    const late = this.lateValues.get(name);
    if (late) {
      const message = `${text} has no value yet: it is defined further down, from a name that comes later still.`;
      return {
        ...mistake,
        message,
        remedy: `Move the definition of ${text} above this line.`,
        notes: [{ message: 'The definition.', place: late }],
      };
    }
    if (
      this.reporter.dialect.name === 'browser' &&
      /\|\s*$/.test(
        this.reporter
          .codeAt(place)
          .slice(0, place.column - 1)
          .slice(-LINE_LOOKED_AT),
      )
    ) {
      this.spoiltLine = place;
      return { ...mistake, remedy: 'In this dialect | means "or". A comment starts with //.' };
    }
    if (/^r[1-9]\d+$/i.test(text)) return { ...mistake, remedy: 'The registers are R0 to R31.' };
    if (text === 'PC')
      return { ...mistake, remedy: 'The PC is no register. The present address is written "."' };
    const otherwise = `Define it as a label ("${text}:") or as a constant ("${text} = 1").`;
    if (/^Ox[\da-f]{1,8}$/i.test(text))
      return { ...mistake, ...suggest({ names: [`0${text.slice(1)}`], isSure: true }, place, otherwise) };
    const register = text.replace(/^(r\d?)o$/i, '$10');
    if (isRegisterName(register) && register !== text && role === 'register')
      return { ...mistake, ...suggest({ names: [register], isSure: true }, place, otherwise) };
    // The names of registers are so short that any short name is close to one.
    const candidates = this.symbolNames(role).filter(
      (candidate) => !isRegisterName(candidate) || candidate.toLowerCase() === text.toLowerCase(),
    );
    const guess = guessName(text, candidates);
    if (this.requiredLabels.includes(text)) return { ...mistake, ...this.askForLabel(text, guess) };
    return {
      ...mistake,
      ...suggest({ ...guess, isSure: guess.isSure && !this.bareLabels.has(name) }, place, otherwise),
    };
  }

  private askForLabel(
    required: string,
    { names: [nearest], isSure }: Guess,
  ): Pick<Mistake, 'remedy' | 'fix'> {
    const binding = nearest && this.names.get(nearest).binding;
    if (!binding || binding.kind !== 'label')
      return { remedy: `Start your procedure with the line "${required}:".` };
    const place = within(binding.place, 0, nearest.length);
    const mentions = [...this.units.values()].flatMap(({ file }) => file.text.split(nearest).slice(1));
    // The old name stays where other lines use it.
    const fix =
      mentions.length > 1
        ? {
            title: `Add the label ${required}`,
            place: within(place, 0, 0),
            text: `${required}: `,
          }
        : { title: 'Rename the label', place, text: required };
    return {
      remedy: `The label ${nearest}, on line ${place.line} of ${place.file}, must have exactly this name.`,
      fix: isSure ? fix : undefined,
    };
  }

  private unknownMacro(
    name: Name,
    call: MacroCall,
    args: Binding[],
    definedLater: Span | undefined,
  ): Mistake {
    const { text } = name;
    const place = within(call.place, 0, text.length);
    const count = call.args.length;
    if (definedLater) {
      return {
        code: 'unknown-macro',
        message: `The macro ${text} is used before its definition.`,
        remedy: 'Move the definition above its first use.',
        notes: [{ message: 'The definition.', place: definedLater }],
        place,
      };
    }
    const forms = formsOf(name);
    if (forms.length > 0) {
      const counts = forms.map(({ parameters }) => parameters.length).join(' or ');
      const lostComma = call.args.some(({ place }) => /\S\s+-\S/.test(this.reporter.textAt(place)));
      return {
        code: 'argument-count',
        message: `${text} takes ${counts} argument${counts === '1' ? '' : 's'}, not ${count}.`,
        remedy: `Write it as ${forms.map(signatureOf).join(' or ')}.${lostComma ? ' A negative argument needs a comma before it.' : ''}`,
        place: call.place,
      };
    }
    const upperCase = text.toUpperCase();
    const mistake = {
      code: 'unknown-macro',
      message: `There is no instruction or macro named ${text}.`,
      place,
    };
    if (standardMacro(upperCase, count) && this.names.get(upperCase).macros[count] && !name.binding) {
      const message = `${text} is not defined: instructions are written in capitals.`;
      return { ...mistake, message, ...suggest({ names: [upperCase], isSure: true }, place, '') };
    }
    const keywordRemedy = remedyForKeyword(text);
    if (keywordRemedy) return cSyntax(`"${text}"`, keywordRemedy, place);
    if (name.binding?.kind === 'label') {
      const remedy = `${text} is a label. Push the arguments, last first, and write CALL(${text}).`;
      const fix = { title: `Write CALL(${text})`, place: call.place, text: `CALL(${text})` };
      return { ...mistake, remedy, fix: count === 0 ? fix : undefined };
    }
    const remedy = FOREIGN_INSTRUCTIONS.find(([pattern]) => pattern.test(upperCase))?.[1];
    if (remedy) return { ...mistake, remedy };
    return {
      ...mistake,
      ...suggest(this.guessMacro(text, args), place, 'Define it with .macro, above its first use.'),
    };
  }

  /** Sure only of a macro that takes these very arguments. */
  private guessMacro(text: string, args: Binding[]): Guess {
    const takesArguments = (candidate: string): boolean => {
      const macro = this.names.get(candidate).macros[args.length];
      const roles = macro?.standard?.roles ?? [];
      return macro !== undefined && roles.every((role, index) => suitsRole(role, args[index]));
    };
    const all = this.candidates().flatMap(({ text, macros }) => (macros.length > 0 ? text : []));
    const isSlip = (written: string, meant: string): boolean =>
      (isStandardName(meant) ? isMistypedKeyword : isTypingError)(written, meant);
    const fitting = otherSpelling(text) ?? guessName(text, all.filter(takesArguments), isSlip);
    const { names, isSure } = fitting.names.length > 0 ? fitting : guessName(text, all);
    return { names, isSure: isSure && takesArguments(names[0]) };
  }

  private symbolNames(role: OperandRole): string[] {
    return this.candidates()
      .filter(({ binding }) => binding && (binding.kind === 'parameter' || suitsRole(role, binding)))
      .map(({ text }) => text);
  }

  /** Real programs have far fewer names, and a search among more would take too long. */
  private candidates(): Name[] {
    return (this.firstNames ??= [...this.names.all()].slice(0, MOST_CANDIDATES));
  }
}

function otherSpelling(text: string): Guess | undefined {
  const name = OTHER_SPELLINGS.get(text.toUpperCase());
  return name === undefined ? undefined : { names: [name], isSure: true };
}

/** A word that nothing refers to may as well be a comment or an instruction of another processor. */
function missingColon(name: string, place: Span, { lineComment }: Dialect, isReferredTo: boolean): Mistake {
  return {
    code: 'missing-colon',
    message: `${name} is not defined. If it is a label, it needs a colon.`,
    remedy: `Write "${name}:". If it is a comment, start it with ${lineComment}.`,
    place,
    fix: isReferredTo ? { title: 'Add the colon', place, text: `${name}:` } : undefined,
  };
}

function strayText(
  firstWord: string,
  place: Span,
  { lineComment, commentPrefix }: Dialect,
  isProse: boolean,
): Mistake {
  return {
    code: 'undefined-symbol',
    message: `${firstWord} is not defined, and this line is no instruction.`,
    remedy: `If it is a comment, start it with ${lineComment}. An instruction looks like ADD(R1, R2, R3).`,
    place,
    fix: isProse
      ? { title: 'Make it a comment', place: within(place, 0, 0), text: `${commentPrefix} ` }
      : undefined,
  };
}
