import type { StandardMacro } from './standard-macros';
import type { MacroDefinition, ParsedFile, Span } from './syntax';

/** What is known about a value, besides its number. The flags of an expression are those of its terms together. */
export const Trait = {
  /** Made from the name of a register. */
  Register: 1,
  /** Made from a label or from `.`. */
  Address: 2,
  /** Made from an undefined name. That is reported already, so the value gets no further diagnostics. */
  Unknown: 4,
  /** Made with an operator or a sign. */
  Computed: 8,
} as const;

/** A value, and where it came from. A symbol is bound to one, and so is a parameter during a call. */
export interface Binding {
  value: number;
  traits: number;
  /** The definition of a symbol, or the argument that a parameter received. */
  place: Span;
  /** The argument of the user's outermost call that the value comes from, if any. */
  origin: Span | undefined;
  kind: 'label' | 'assigned' | 'parameter';
  /** The pass that bound it. */
  pass: number;
}

/** Symbols and macros have separate names; one entry serves both. */
export interface Name {
  text: string;
  binding: Binding | undefined;
  /** By number of parameters. */
  macros: (Macro | undefined)[];
}

/** A parsed file as one assembly sees it. */
export interface Unit {
  file: ParsedFile;
  /** By the `NameIndex` that the file's statements hold. */
  names: Name[];
  /** A `beta.uasm`, which diagnostics and the source map never point into. */
  isLibrary: boolean;
}

export interface Macro {
  name: string;
  definition: MacroDefinition;
  parameters: Name[];
  unit: Unit;
  standard: StandardMacro | undefined;
  /** Set during a call, to catch recursion. */
  isActive: boolean;
}

/** All the names of one assembly. */
export class Names {
  private readonly byText = new Map<string, Name>();

  get(text: string): Name {
    let name = this.byText.get(text);
    if (!name) this.byText.set(text, (name = { text, binding: undefined, macros: [] }));
    return name;
  }

  has(text: string): boolean {
    return this.byText.has(text);
  }

  all(): Iterable<Name> {
    return this.byText.values();
  }

  /** Macros are defined anew in each pass. Symbols keep their values. */
  forgetMacros(): void {
    for (const name of this.byText.values()) if (name.macros.length > 0) name.macros = [];
  }
}

/** A macro's definitions, by rising number of parameters. */
export function formsOf({ macros }: Name): Macro[] {
  return macros.filter((macro) => macro !== undefined);
}

/** Such as `ADD(Ra, Rb, Rc)`. */
export function signatureOf(macro: Macro): string {
  return `${macro.name}(${operandsOf(macro).join(', ')})`;
}

export function operandsOf({ standard, parameters }: Macro): string[] {
  return standard?.operands ?? parameters.map(({ text }) => text);
}
