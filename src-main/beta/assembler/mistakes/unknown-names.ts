import type { Diagnostic } from '../../diagnostic';
import { formsOf, signatureOf, type Name, type Names, type Unit } from '../names';
import { DIRECTIVE_READERS } from '../parsing/directives';
import type { Reporter } from '../reporter';
import { LIBRARY_NAME } from '../sources';
import { isStandardName, standardMacro } from '../standard-macros';
import { ANY_NAME, within, type Call, type Mistake, type Span } from '../syntax';
import { nearestName } from './nearest';
import { cSyntax, remedyForKeyword } from './syntax';

const DIRECTIVES = ['.macro', ...DIRECTIVE_READERS.keys()];
const OTHER_USES_LISTED = 5;
const LINE_LOOKED_AT = 200;
const MOST_CANDIDATES = 5000;
/** The assignment fixes this name, so a near miss is the label's fault and not the call's. */
const ASSIGNED_LABEL = 'perfect_maze';

/** What students of other processors reach for. */
const FOREIGN_INSTRUCTIONS: [RegExp, string][] = [
  [
    /^CMPG[TE]C?$/,
    'The Beta has no such comparison. Swap the operands of CMPLT or CMPLE, or branch with BF.',
  ],
  [/^CMPNEQ?C?$/, 'The Beta has no such comparison. Use CMPEQ, and branch with BF.'],
  [/^B(LT|LE|GT|GE)$/, 'Compare with CMPLT or CMPLE first, and then branch with BT or BF.'],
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
  }),
);

/** Explains names that have no definition. It keeps quiet about those that an earlier error accounts for. */
export class UnknownNames {
  private readonly excused = new Set<string>();
  private readonly firstUses = new Map<string, Diagnostic>();
  /** The line whose first word was misunderstood, which makes the rest of it meaningless. */
  private spoiltLine: Span | undefined;
  private toldOfLibrary = false;
  private firstNames: Name[] | undefined;

  constructor(
    private readonly names: Names,
    private readonly units: Map<string, Unit>,
    private readonly reporter: Reporter,
  ) {}

  excuse(name: string): void {
    this.excused.add(name);
  }

  symbol(name: Name, place: Span): void {
    if (!this.reporter.isNew('undefined-symbol', place) || this.needsNoReport(name, place)) return;
    const firstUse = this.firstUses.get(name.text);
    const standsAlone = this.standsAlone(place);
    if (firstUse && !standsAlone) {
      const notes = (firstUse.notes ??= []);
      if (notes.length < OTHER_USES_LISTED) notes.push({ message: 'It is also used here.', place });
      return;
    }
    const misread = this.misreadStatement(name, place);
    if (misread) this.spoiltLine = place;
    const diagnostic = this.reporter.trace('error', misread ?? this.undefinedSymbol(name, place));
    if (!misread || standsAlone) this.firstUses.set(name.text, diagnostic);
    if (firstUse && diagnostic.code === 'missing-colon')
      return void Object.assign(firstUse, { notes: undefined }, diagnostic);
    this.reporter.add(diagnostic);
  }

  /** `definedLater` is the definition that the first pass met, if any. */
  macro(name: Name, call: Call, definedLater: Span | undefined): void {
    if (!this.reporter.isNew('unknown-macro', call.place) || this.needsNoReport(name, call.place)) return;
    const mistake = this.unknownMacro(name, call, definedLater);
    if (mistake.code === 'c-syntax' || name.text.startsWith('.')) this.spoiltLine = call.place;
    this.reporter.add(this.reporter.trace('error', mistake));
  }

  private needsNoReport({ text }: Name, place: Span): boolean {
    if (this.excused.has(text) || this.excused.has(ANY_NAME)) return true;
    if (this.spoiltLine?.line === place.line && this.spoiltLine.file === place.file) return true;
    // Without beta.uasm, one error says so, whatever the number of names that go missing.
    if (!isStandardName(text.toUpperCase()) || this.names.get('LONG').macros.length > 0) return false;
    if (!this.toldOfLibrary) this.reporter.error(this.missingLibrary(text, place));
    return (this.toldOfLibrary = true);
  }

  private missingLibrary(name: string, place: Span): Mistake {
    const [mainFile] = this.units.keys();
    const comesLater = [...this.units.values()].some(({ isLibrary }) => isLibrary);
    const top = { file: mainFile, line: 1, column: 1, endColumn: 1 };
    const include = `.include ${LIBRARY_NAME}`;
    return {
      code: 'missing-library',
      message: `${name} is not defined, because ${LIBRARY_NAME} is not included before this line.`,
      remedy: comesLater
        ? `Move "${include}" to the top of ${mainFile}.`
        : `Start the main file with "${include}". If ${mainFile} is meant to be included by another file, assemble that one.`,
      place: within(place, 0, name.length),
      fix: comesLater ? undefined : { title: `Include ${LIBRARY_NAME}`, place: top, text: `${include}\n` },
    };
  }

  private standsAlone(place: Span): boolean {
    const [code] = this.reporter.lineAt(place).slice(0, LINE_LOOKED_AT).split('|', 1);
    return code.trim().length === place.endColumn - place.column;
  }

  /** A word that was meant as an instruction, a directive or a label, and was read as a value. */
  private misreadStatement(name: Name, place: Span): Mistake | undefined {
    const { text } = name;
    const line = this.reporter.lineAt(place);
    const startsStatement = /(^|:)\s*$/.test(
      line.slice(Math.max(0, place.column - LINE_LOOKED_AT), place.column - 1),
    );
    if (/^\.[a-z]/i.test(text)) return this.unknownDirective(text, place);
    const keywordRemedy = remedyForKeyword(text);
    if (keywordRemedy && startsStatement) return cSyntax(`"${text}"`, keywordRemedy, place);

    const [macro] = [...formsOf(name), ...formsOf(this.names.get(text.toUpperCase()))];
    if (macro && (startsStatement || macro.name === text)) {
      const rest = startsStatement
        ? line
            .slice(place.endColumn - 1)
            .split(/[|;]/, 1)[0]
            .trimEnd()
        : '';
      const call = `${macro.name}(${rest.trim()})`;
      const fix = { title: `Write ${call}`, place: within(place, 0, text.length + rest.length), text: call };
      return {
        code: 'missing-parentheses',
        message: `${macro.name} is a macro, so it needs parentheses.`,
        remedy: `Write it as ${signatureOf(macro)}.`,
        place,
        fix: startsStatement && !rest.includes('(') ? fix : undefined,
      };
    }
    if (startsStatement && /^\s+[A-Za-z]\w*(?![\w(])/.test(line.slice(place.endColumn - 1)))
      return strayText(text, place);
    if (!this.standsAlone(place)) return undefined;
    return {
      code: 'missing-colon',
      message: `${text} is not defined. If it is a label, it needs a colon.`,
      remedy: `Write "${text}:". If it is a comment, start it with |.`,
      place,
      fix: { title: 'Add the colon', place, text: `${text}:` },
    };
  }

  private unknownDirective(text: string, place: Span): Mistake {
    if (DIRECTIVES.includes(text)) {
      const message = `${text} must stand at the start of a statement.`;
      return { code: 'bad-directive', message, remedy: 'Put it on a line of its own.', place };
    }
    const nearest = nearestName(text, [...DIRECTIVES, ...this.symbolNames()]);
    if (nearest === '.include' || nearest === '.macro') this.excuse(ANY_NAME);
    return {
      code: 'undefined-symbol',
      message: `${text} is neither a directive nor a defined name.`,
      place,
      ...suggest(
        nearest,
        place,
        `Place data with LONG, STORAGE or .text. The directives are ${DIRECTIVES.join(' ')}.`,
      ),
    };
  }

  private undefinedSymbol({ text }: Name, place: Span): Mistake {
    const mistake = { code: 'undefined-symbol', message: `${text} is not defined.`, place };
    if (/^r[1-9]\d+$/i.test(text)) return { ...mistake, remedy: 'The registers are R0 to R31.' };
    if (text === 'PC')
      return { ...mistake, remedy: 'The PC is no register. The present address is written "."' };
    const otherwise = `Define it as a label ("${text}:") or as a constant ("${text} = 1").`;
    const nearest = /^Ox[\da-f]+$/i.test(text) ? `0${text.slice(1)}` : nearestName(text, this.symbolNames());
    if (text === ASSIGNED_LABEL) return { ...mistake, ...this.askForAssignedLabel(nearest) };
    return { ...mistake, ...suggest(nearest, place, otherwise) };
  }

  private askForAssignedLabel(nearest: string | undefined): Pick<Mistake, 'remedy' | 'fix'> {
    const binding = nearest && this.names.get(nearest).binding;
    if (!binding || binding.kind !== 'label')
      return { remedy: `Start your procedure with the line "${ASSIGNED_LABEL}:".` };
    const place = within(binding.place, 0, nearest.length);
    return {
      remedy: `The label ${nearest}, on line ${place.line} of ${place.file}, must have exactly this name.`,
      fix: { title: 'Rename the label', place, text: ASSIGNED_LABEL },
    };
  }

  private unknownMacro(name: Name, call: Call, definedLater: Span | undefined): Mistake {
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
    if (standardMacro(upperCase, count) && upperCase !== text) {
      const message = `${text} is not defined: instructions are written in capitals.`;
      return { ...mistake, message, ...suggest(upperCase, place, '') };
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
    const all = this.candidates().filter(({ macros }) => macros.length > 0);
    const nearestOf = (candidates: Name[]): string | undefined =>
      nearestName(
        text,
        candidates.map((candidate) => candidate.text),
      );
    const nearest =
      OTHER_SPELLINGS.get(upperCase) ??
      nearestOf(all.filter(({ macros }) => macros[count])) ??
      nearestOf(all);
    return { ...mistake, ...suggest(nearest, place, 'Define it with .macro, above its first use.') };
  }

  private symbolNames(): string[] {
    return this.candidates()
      .filter(({ binding }) => binding)
      .map(({ text }) => text);
  }

  /** Real programs have far fewer names, and a search among more would take too long. */
  private candidates(): Name[] {
    return (this.firstNames ??= [...this.names.all()].slice(0, MOST_CANDIDATES));
  }
}

function strayText(firstWord: string, place: Span): Mistake {
  return {
    code: 'undefined-symbol',
    message: `${firstWord} is not defined, and this line is no instruction.`,
    remedy: 'If it is a comment, start it with |. An instruction looks like ADD(R1, R2, R3).',
    place,
    fix: { title: 'Make it a comment', place: within(place, 0, 0), text: '|; ' },
  };
}

function suggest(
  nearest: string | undefined,
  place: Span,
  otherwise: string,
): Pick<Mistake, 'remedy' | 'fix'> {
  if (nearest === undefined) return { remedy: otherwise };
  return { remedy: `Did you mean ${nearest}?`, fix: { title: `Write ${nearest}`, place, text: nearest } };
}
