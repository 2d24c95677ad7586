import { WORD_BYTES } from '../architecture';
import type { Dialect } from '../dialect';
import { WordKind } from '../program';
import { Evaluator, type EvaluationHost } from './evaluator';
import { Includes } from './includes';
import { LIMITS } from './limits';
import { addressNotYetKnown, byteOutOfRange, dotMovedBack, misplaced } from './mistakes/browser-dialect';
import * as definitions from './mistakes/definitions';
import { tooDeep, tooMuchExpansion } from './mistakes/limits';
import { OperandChecks } from './mistakes/operands';
import { OTHER_DIALECT } from './mistakes/dialect';
import { UnknownNames } from './mistakes/unknown-names';
import { divisionByZero, tooFewValues, zeroAlignment } from './mistakes/values';
import { Names, Trait, type Binding, type Macro, type Name, type Unit } from './names';
import { Phases } from './phases';
import { Placer } from './placer';
import { Reporter, type PassPosition } from './reporter';
import type { SourceLoader } from './sources';
import { DEFAULT_SEGMENT, Scopes } from './scopes';
import { Symbols } from './symbols';
import { standardMacro } from './standard-macros';
import { ANY_NAME, TermKind } from './syntax';
import type {
  StatementBlock,
  MacroCall,
  Expression,
  MacroDefinition,
  Mistake,
  ParsedFile,
  Span,
  Statement,
} from './syntax';

type Of<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }>;

/**
 * Runs a program's statements twice: first to find the address of each label, then to place the bytes.
 * Both passes skip the same faulty statements, and mistakes are told in the second, when all names are known.
 */
export class Passes implements EvaluationHost, PassPosition {
  site: Span;
  readonly calls: MacroCall[] = [];
  readonly macros: Macro[] = [];
  readonly names = new Names();
  readonly units = new Map<string, Unit>();
  readonly reporter = new Reporter(this, this.units);
  readonly scopes = new Scopes(this.names);
  readonly placer = new Placer(this, this.reporter);
  pass = 0;
  isFinal = false;

  private readonly isBrowser: boolean;
  private steps = 0;
  /** The user's statement whose expressions are being evaluated. */
  private statement: Statement | undefined;
  /** Whether an instruction's macro is being expanded. */
  private isInInstruction = false;
  private readonly evaluator: Evaluator;
  private readonly phases = new Phases(this, this.reporter);
  readonly symbols = new Symbols(this, this.scopes, this.phases, this.reporter);
  private readonly operandChecks = new OperandChecks(this.names, this.reporter);
  private readonly unknownNames: UnknownNames;
  readonly includes: Includes;
  /** Where the first pass met each macro, by name and number of parameters. */
  private readonly macroPlaces = new Map<Name, Span[]>();

  constructor(
    private readonly mainFile: ParsedFile,
    sources: SourceLoader,
    requiredLabels: readonly string[],
  ) {
    this.site = { file: mainFile.name, line: 1, column: 1, endColumn: 1 };
    this.isBrowser = mainFile.dialect.name === 'browser';
    this.evaluator = new Evaluator(this, this.isBrowser);
    this.unknownNames = new UnknownNames(this.names, this.units, this.reporter, requiredLabels);
    this.includes = new Includes(sources, this.names, this.units, this.reporter);
  }

  get dialect(): Dialect {
    return this.mainFile.dialect;
  }

  get dot(): number {
    return this.placer.dot;
  }

  /** Throws `Abandoned` at a limit. */
  runBoth(): void {
    const main = this.includes.link(this.mainFile);
    this.runPass(main);
    this.placer.startFinalPass();
    this.isFinal = true;
    this.runPass(main);
    this.phases.finish();
  }

  undefinedSymbol(name: Name, place: Span): void {
    if (this.isFinal) return this.unknownNames.symbol(name, place, this.statement);
    this.unknownNames.noteForwardUse(name, place, this.statement);
    this.phases.noteForwardUse(name.text);
  }

  divisionByZero(place: Span, divisorIsUnknown: boolean): void {
    this.badValue(divisionByZero, place, divisorIsUnknown);
  }

  private runPass(main: Unit): void {
    this.pass++;
    this.steps = 0;
    this.names.forgetMacros();
    this.includes.startPass(main);
    this.run(main.file.body, main);
    if (this.isBrowser) this.scopes.leaveSegment(this.dot, this.site);
    if (this.isBrowser && !this.isFinal) this.forgetUnknownValues();
  }

  /** In the browser's dialect, a constant that is made from a later name has no value until the second pass reaches it. */
  private forgetUnknownValues(): void {
    const isUnknown = (binding: Binding | undefined): binding is Binding =>
      ((binding?.traits ?? 0) & Trait.Unknown) !== 0;
    for (const name of this.names.all()) {
      if (!isUnknown(name.binding)) continue;
      this.unknownNames.noteLateValue(name, name.binding.place);
      name.binding = undefined;
    }
    for (const { bindings } of this.scopes.segments.values()) {
      for (const [name, binding] of bindings) {
        if (!isUnknown(binding)) continue;
        this.unknownNames.noteLateValue(name, binding.place);
        bindings.delete(name);
      }
    }
  }

  private spend(steps: number): void {
    if ((this.steps += steps) > LIMITS.expansionSteps) this.reporter.abandon(tooMuchExpansion(this.site));
  }

  private run({ statements, steps }: StatementBlock, unit: Unit): void {
    this.spend(steps);
    const isOutermost = this.calls.length === 0 && !unit.isLibrary;
    const ownMacro = this.isFinal && !unit.isLibrary ? this.macros.at(-1) : undefined;
    let markedLine = 0;
    for (let index = 0; index < statements.length; index++) {
      const statement = statements[index];
      if (!unit.isLibrary) this.statement = statement;
      if (isOutermost) this.site = statement.place;
      if (ownMacro && statement.kind === 'call' && statement.place.line !== markedLine)
        this.placer.markMacroLine(ownMacro.definition, (markedLine = statement.place.line));
      if (statement.kind === 'call') this.call(statement, unit);
      else if (statement.kind === 'byte') this.placeByte(statement.value, unit);
      else this.runOther(statement, unit);
    }
  }

  private runOther(statement: Statement, unit: Unit): void {
    switch (statement.kind) {
      case 'label':
        return this.symbols.defineLabel(unit.names[statement.name], this.dot, statement.place);
      case 'assign': {
        const value = this.evaluate(statement.value, unit);
        return this.symbols.assign(unit.names[statement.name], value, this.evaluator.traits, statement.place);
      }
      case 'macro':
        return this.defineMacro(statement, unit);
      case 'moveDot':
        return this.moveDot(statement.value, unit);
      case 'segment':
        return this.startSegment(statement);
      case 'checkoff':
        return this.checkoff(statement, unit);
      case 'align':
        return this.align(statement, unit);
      case 'include':
        return this.include(statement);
      case 'string':
        statement.bytes.forEach((byte) => this.emit(byte));
        if (!statement.terminated) return;
        this.emit(0);
        return void this.placer.padTo(WORD_BYTES);
      case 'verify':
        return this.verify(statement, unit);
      case 'unreadable':
        statement.lostNames.forEach((name) => this.unknownNames.excuse(name));
        if (statement.mistake.code === OTHER_DIALECT) this.reporter.abandon(statement.mistake);
        return this.error(statement.mistake);
      // The image of the first pass is thrown away, so these need not wait for the second.
      case 'option':
        return this.placer.setOption(statement.option, statement.enabled);
      case 'breakpoint':
        return this.placer.markBreakpoint();
      case 'protect':
      case 'unprotect':
        return void (this.placer.image.isProtecting = statement.kind === 'protect');
      case 'warning':
        if (this.isFinal) this.reporter.warn(statement.mistake);
    }
  }

  private call(call: MacroCall, unit: Unit): void {
    const { calls, macros, evaluator } = this;
    const name = unit.names[call.name];
    const macro = name.macros[call.args.length];
    if (macro === undefined && this.isFinal) this.unknownNames.noteUnknownCall(name, call);
    const bindings: (Binding | undefined)[] = new Array(call.args.length);
    for (let index = 0; index < bindings.length; index++) {
      const { terms, place } = call.args[index];
      const value = evaluator.evaluate(terms, unit.names);
      const origin = calls.length === 0 && !unit.isLibrary ? place : evaluator.origin;
      bindings[index] = {
        value,
        traits: evaluator.traits,
        place,
        origin,
        kind: 'parameter',
        pass: this.pass,
      };
    }
    if (macro === undefined) {
      const definedLater = this.macroPlaces.get(name)?.[call.args.length];
      if (this.isFinal) this.unknownNames.macro(name, call, bindings as Binding[], definedLater);
      return;
    }
    if (macro.isActive) return this.error(definitions.recursiveMacro(macro, call.place));
    if (calls.length >= LIMITS.nesting) this.reporter.abandon(tooDeep('Macro calls', call.place));

    const { standard, parameters } = macro;
    const startsInstruction = !this.isInInstruction && standard !== undefined && standard.emitsInstructions;
    if (startsInstruction) {
      this.isInInstruction = true;
      if (this.isFinal)
        this.operandChecks.check(
          standard,
          call,
          bindings.slice() as Binding[],
          this.dot,
          unit,
          macros.at(-1),
        );
    }
    calls.push(call);
    macros.push(macro);
    macro.isActive = true;
    swapBindings(parameters, bindings);
    const scope = this.scopes.enterCall();
    this.run(macro.definition.body, macro.unit);
    this.scopes.leaveCall(scope);
    swapBindings(parameters, bindings);
    macro.isActive = false;
    macros.pop();
    calls.pop();
    if (startsInstruction) this.isInInstruction = false;
  }

  private defineMacro(definition: MacroDefinition, unit: Unit): void {
    const name = unit.names[definition.name];
    const count = definition.parameters.length;
    const earlier = name.macros[count];
    if (earlier) return this.error(definitions.macroDefinedTwice(earlier, definition.place));
    const parameters = definition.parameters.map((parameter) => unit.names[parameter]);
    const standard = standardMacro(name.text, count, unit.isLibrary);
    name.macros[count] = { name: name.text, definition, parameters, unit, standard, isActive: false };
    if (this.isFinal && !unit.isLibrary) this.placer.noteMacro(name.text, definition);
    if (this.isFinal) return;
    const places = this.macroPlaces.get(name) ?? [];
    places[count] = definition.place;
    this.macroPlaces.set(name, places);
  }

  private placeByte({ terms, place }: Expression, unit: Unit): void {
    const { evaluator } = this;
    const value = evaluator.evaluate(terms, unit.names);
    if (this.isBrowser && (value > 0xff || value < -0x80) && !evaluator.isUnknown)
      this.error(byteOutOfRange(value, place), evaluator.origin);
    this.emit(value);
  }

  private moveDot(expression: Expression, unit: Unit): void {
    const target = this.evaluate(expression, unit);
    const { isUnknown, origin } = this.evaluator;
    const isAbsolute = expression.terms.every(({ kind }) => kind !== TermKind.Dot);
    const { base, image, size } = this.placer;
    if (this.isFinal && isAbsolute && base + target > size)
      image.gaps.push({ start: size, end: base + target });
    if (!this.isBrowser) this.placer.moveTo(target);
    else if (target >= this.dot) {
      // The browser's .protect covers reserved space too.
      if (this.placer.image.isProtecting) this.spend(this.placer.fillTo(target));
      this.placer.moveTo(target);
    } else if (!isUnknown) this.error(dotMovedBack(this.dot, target, expression.place), origin);
    this.noteJump(isUnknown, expression.place);
  }

  private startSegment({ name, place }: Of<'segment'>): void {
    const { placer, scopes } = this;
    if (this.calls.length > 0)
      return this.error(
        misplaced("A segment can't start inside a macro.", 'Put .segment before the call.', place),
      );
    if (name === DEFAULT_SEGMENT && placer.size === 0 && !scopes.segment) return;
    if (name === DEFAULT_SEGMENT || (scopes.segments.get(name)?.place ?? place) !== place) {
      const remedy = 'Choose another name. A segment is one stretch of the program.';
      return this.error(misplaced(`There is already a segment named ${name}.`, remedy, place));
    }
    placer.padTo(WORD_BYTES);
    scopes.leaveSegment(this.dot, place);
    placer.startSegment();
    scopes.enterSegment(name, placer.base, place);
    if (this.isFinal) scopes.markText(place.file, place.line);
  }

  private checkoff({ judges: kind, name, sum: expression, place }: Of<'checkoff'>, unit: Unit): void {
    const { image } = this.placer;
    const sum = this.evaluate(expression, unit);
    if (this.isBrowser && image.checkoff)
      this.error(misplaced('A program can have only one checkoff.', 'Remove this one, or the other.', place));
    const asked = { kind, name, sum: sum === 0 && !this.isBrowser ? undefined : sum };
    const earlier = image.checkoff;
    const replacesAnother =
      earlier !== undefined &&
      (earlier.replacesAnother || earlier.kind !== kind || earlier.sum !== asked.sum);
    image.checkoff = { ...asked, replacesAnother, place: this.site };
  }

  private include({ path, place }: Of<'include'>): void {
    if (this.isBrowser && this.calls.length > 0)
      return this.error(misplaced("A macro can't hold an include.", 'Put it outside the macro.', place));
    const inclusion = this.includes.enter(path, place);
    if ('unit' in inclusion) {
      const { unit } = inclusion;
      if (this.isFinal) this.scopes.markText(unit.file.name, 1);
      this.run(unit.file.body, unit);
      if (this.isFinal) this.scopes.markText(place.file, place.line);
      return this.includes.close(unit);
    }
    if (inclusion.losesNames) this.unknownNames.excuse(ANY_NAME);
    if (this.isFinal && this.reporter.isNew('include', place)) this.reporter.error(inclusion.explain());
  }

  private verify({ address, count, values, place }: Of<'verify'>, unit: Unit): void {
    const { image } = this.placer;
    if (this.isBrowser && image.checkoff?.kind !== 'memory')
      this.error(misplaced('.verify must come after a .pcheckoff.', 'Put the .pcheckoff line first.', place));
    const byteAddress = this.evaluate(address, unit);
    const expected = this.evaluate(count, unit);
    if (expected > values.length) this.error(tooFewValues(expected, values.length, place));
    values.forEach((expression, index) => {
      const value = this.evaluate(expression, unit);
      // To BSim, what follows the announced values is the next statement.
      if (index >= expected) this.emit(value);
      else if (this.isFinal)
        image.expect({ byteAddress: byteAddress + WORD_BYTES * index, value, place: this.site }, index);
    });
  }

  private align({ boundary, place }: Of<'align'>, unit: Unit): void {
    const bytes = boundary ? this.evaluate(boundary, unit) : WORD_BYTES;
    const isUnknown = boundary !== undefined && this.evaluator.isUnknown;
    if (bytes === 0) this.badValue(zeroAlignment, boundary?.place ?? place, isUnknown);
    else this.spend(this.placer.padTo(bytes));
    this.noteJump(isUnknown, boundary?.place ?? place);
  }

  private noteJump(isUnknown: boolean, place: Span): void {
    if (this.isBrowser && isUnknown && !this.isFinal)
      this.phases.noteFirstPassError(addressNotYetKnown(place), this.evaluator.origin);
    if (this.isFinal) this.phases.noteFinalJump(this.dot, isUnknown);
    else this.phases.noteFirstJump(this.dot);
  }

  private emit(value: number): void {
    this.placer.emit(value, this.isInInstruction ? WordKind.Instruction : WordKind.Data);
  }

  private evaluate({ terms }: Expression, unit: Unit): number {
    return this.evaluator.evaluate(terms, unit.names);
  }

  private error(mistake: Mistake, origin?: Span): void {
    if (this.isFinal) this.reporter.error(mistake, origin);
  }

  /** A divisor or an alignment of 0. The Java BSim refuses it in the first pass too, where a symbol defined later is 0. */
  private badValue(
    describe: (place: Span, isForward: boolean) => Mistake,
    place: Span,
    isUnknown: boolean,
  ): void {
    const { origin } = this.evaluator;
    if (isUnknown && this.isBrowser) return;
    if (!this.isFinal) this.phases.noteFirstPassError(describe(place, isUnknown), origin);
    else if (!isUnknown) this.reporter.error(describe(place, false), origin);
  }
}

/** Binds the parameters and keeps what they hid; a second call undoes the first. */
function swapBindings(parameters: Name[], bindings: (Binding | undefined)[]): void {
  for (let index = 0; index < parameters.length; index++) {
    const hidden = parameters[index].binding;
    parameters[index].binding = bindings[index];
    bindings[index] = hidden;
  }
}
