import type { Dialect } from '../dialect';
import type { Program } from '../program';
import type { MachineProfile } from '../profiles';
import type { SegmentScope, SegmentStart } from './scopes';
import { WIDE_WORD, type StandardMacro } from './standard-macros';
import { formsOf, operandsOf, Trait, type Binding, type Name } from './names';
import type { Passes } from './passes';
import type { Span } from './syntax';

export interface SymbolOutline {
  name: string;
  /** A `register` is the name of one, or a symbol that was assigned such a name. */
  kind: 'label' | 'register' | 'constant';
  /** In a segment, a label's value is its virtual address. */
  value: number;
  segment?: string;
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
  standard: StandardMacro | undefined;
}

/** The definitions of a program, for the editor's help and for checks of style. */
export interface Outline {
  dialect: Dialect;
  symbols: SymbolOutline[];
  macros: MacroOutline[];
  segmentStarts: SegmentStart[];
  /** The program without its faulty statements. If there are errors, it may be shown but must not be run. */
  draft: Program;
}

interface Definition {
  name: string;
  binding: Binding;
  segment: SegmentScope | undefined;
}

export function outlineOf(passes: Passes, profile: MachineProfile): Outline {
  const { dialect, names, scopes, placer } = passes;
  const definitions: Definition[] = [];
  const add = ({ text }: Name, binding: Binding | undefined, segment?: SegmentScope): void => {
    if (binding && binding.kind !== 'parameter') definitions.push({ name: text, binding, segment });
  };
  for (const name of names.all()) add(name, name.binding);
  for (const segment of scopes.segments.values())
    for (const [name, binding] of segment.bindings) add(name, binding, segment);

  const symbols = definitions.map(
    ({ name, binding: { kind, value, traits, place }, segment }): SymbolOutline => ({
      name,
      kind: kind === 'label' ? 'label' : traits & Trait.Register ? 'register' : 'constant',
      value,
      place,
      ...(segment && { segment: segment.name }),
    }),
  );
  const segments = [...scopes.segments.values()]
    .filter(({ baseAddress }) => baseAddress > 0)
    .map(({ name, baseAddress, byteLength }) => ({ name, baseAddress, byteLength }));
  const draft = placer.image.finish([...passes.units.keys()][0], placer.size, {
    ...symbolTables(definitions, passes.symbols.labels),
    segments,
    profile,
  });
  return { dialect, symbols, macros: macrosOf(passes), segmentStarts: scopes.segmentStarts, draft };
}

function macrosOf({ names }: Passes): MacroOutline[] {
  const hasShort = names.get('SHORT').macros[1]?.unit.isLibrary;
  return [...names.all()].flatMap((name) =>
    (name.macros.length > 0 ? formsOf(name) : []).map((macro) => ({
      name: name.text,
      operands: operandsOf(macro),
      text: macro.definition.text,
      place: macro.definition.place,
      isLibrary: macro.unit.isLibrary,
      standard: hasShort && macro.standard?.name === WIDE_WORD.name ? WIDE_WORD : macro.standard,
    })),
  );
}

/** Puts the symbols of all segments in one table, with labels at their physical addresses. */
function symbolTables(
  definitions: Definition[],
  labelOrder: Set<Binding>,
): Pick<Program, 'symbols' | 'labels'> {
  const uses = new Map<string, number>();
  const isSegmented = definitions.some(({ segment }) => segment);
  if (isSegmented) for (const { name } of definitions) uses.set(name, (uses.get(name) ?? 0) + 1);

  const symbols = new Map<string, number>();
  const labelNames = new Map<Binding, string>();
  for (const { name, binding, segment } of definitions) {
    const value = binding.value + (binding.kind === 'label' ? (segment?.baseAddress ?? 0) : 0);
    const fullName = segment ? `${segment.name}.${name}` : name;
    const shortName = !segment || segment.baseAddress === 0 || uses.get(name) === 1 ? name : fullName;
    symbols.set(shortName, value).set(fullName, value);
    if (binding.kind === 'label') labelNames.set(binding, shortName);
  }
  const labels = new Map<string, number>();
  for (const binding of labelOrder) {
    const name = labelNames.get(binding);
    if (name !== undefined) labels.set(name, symbols.get(name) as number);
  }
  return { symbols, labels };
}
