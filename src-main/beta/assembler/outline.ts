import type { Dialect } from '../dialect';
import type { Program } from '../program';
import { formsOf, operandsOf, Trait } from './names';
import type { Passes } from './passes';
import type { Span } from './syntax';

export interface SymbolOutline {
  name: string;
  /** A `register` is the name of one, or a symbol that was assigned such a name. */
  kind: 'label' | 'register' | 'constant';
  value: number;
  /** The name in its last definition. */
  place: Span;
}

export interface MacroOutline {
  name: string;
  operands: string[];
  /** The whole definition, as written. */
  text: string;
  /** The name in the definition. */
  place: Span;
  isLibrary: boolean;
}

/** The definitions of a program, for the editor's help and for checks of style. */
export interface Outline {
  dialect: Dialect;
  symbols: SymbolOutline[];
  macros: MacroOutline[];
  /** The program without its faulty statements. If there are errors, it may be shown but must not be run. */
  draft: Program;
}

export function outlineOf({ dialect, names, placer: { image, size }, labels }: Passes): Outline {
  const symbols: SymbolOutline[] = [];
  const macros: MacroOutline[] = [];
  const values = new Map<string, number>();
  for (const name of names.all()) {
    for (const macro of name.macros.length > 0 ? formsOf(name) : []) {
      const { text, place } = macro.definition;
      macros.push({
        name: name.text,
        operands: operandsOf(macro),
        text,
        place,
        isLibrary: macro.unit.isLibrary,
      });
    }
    if (!name.binding || name.binding.kind === 'parameter') continue;
    const { value, traits, place } = name.binding;
    const kind = name.binding.kind === 'label' ? 'label' : traits & Trait.Register ? 'register' : 'constant';
    symbols.push({ name: name.text, kind, value, place });
    values.set(name.text, value);
  }
  return { dialect, symbols, macros, draft: image.finish(size, values, labels) };
}
