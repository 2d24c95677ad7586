import { baseNameOf, normalizePath } from '../assembler/sources';
import { within } from '../assembler/syntax';
import type { MacroOutline } from '../assembler/outline';
import type { Place } from '../diagnostic';
import { cursorAt, includeAt, macroAt, symbolsAt, type EditedProgram } from './cursor';

/** Where the name at `place` is defined, in whichever file; for an include, the top of its file. */
export function definitionOf(edited: EditedProgram, place: Place): Place | null {
  const cursor = cursorAt(edited, place);
  const include = includeAt(cursor);
  if (include) {
    const name = normalizePath(include.name);
    const file = [name, baseNameOf(name)].find((candidate) => edited.fileNames().includes(candidate));
    return file ? { file, line: 1, column: 1 } : null;
  }
  const { word, enclosingMacro } = cursor;
  const macro = macroAt(edited, cursor);
  if (macro) return macro.place;
  if (enclosingMacro?.operands.includes(word)) return parameterPlace(enclosingMacro, word);
  return symbolsAt(edited, place).find(({ name }) => name === word)?.place ?? null;
}

function parameterPlace({ name, text, place }: MacroOutline, parameter: string): Place {
  const heading = text.slice(text.indexOf(name, '.macro'.length)).split(')')[0];
  const found = [...heading.matchAll(/[\w$.@]+/g)].slice(1).find(([word]) => word === parameter);
  return found ? within(place, found.index, parameter.length) : place;
}
