import { groupBy } from '../../base/group-by';
import { hex, registerName } from '../architecture';
import type { SymbolOutline } from '../assembler/outline';
import { optionWords } from '../assembler/parsing/directives';
import { isRegisterName } from '../assembler/standard-macros';
import type { Place } from '../diagnostic';
import {
  cursorAt,
  formsFor,
  includeAt,
  openCall,
  symbolsAt,
  type Cursor,
  type EditedProgram,
} from './cursor';
import { directivesOf } from './documentation';

export interface Suggestion {
  name: string;
  kind: 'instruction' | 'macro' | 'directive' | 'word' | 'parameter' | SymbolOutline['kind'];
  detail?: string;
  summary?: string;
  /** For a macro: whether any of its forms has operands. */
  takesArguments?: boolean;
  /** It is of the kind that this operand calls for. */
  isExpected?: boolean;
}

export interface Completion {
  /** Where the text starts that a suggestion replaces. */
  column: number;
  /** All that may stand there. The editor narrows them down as the user types. */
  suggestions: Suggestion[];
}

export function complete(edited: EditedProgram, place: Place): Completion | null {
  const cursor = cursorAt(edited, place);
  const include = includeAt(cursor);
  if (include) {
    const others = edited.fileNames().filter((name) => name !== place.file);
    return { column: include.place.column, suggestions: others.map(asWord) };
  }
  if (!cursor.isInCode) return null;
  const namesSomethingNew = /\.segment\s+$|\.macro\s+([\w$.@]+\s*\([^)]*)?$/.test(cursor.before);
  if (namesSomethingNew || /^\d/.test(cursor.word)) return null;
  return { column: cursor.wordPlace.column, suggestions: suggestionsAt(edited, cursor) };
}

const asWord = (name: string): Suggestion => ({ name, kind: 'word' });

function suggestionsAt(edited: EditedProgram, cursor: Cursor): Suggestion[] {
  const { before } = cursor;
  const { dialect } = edited.outline;
  if (/\.options\s/.test(before)) return optionWords(dialect).map(asWord);
  if (openCall(before) || /([-+*/%<>~=(&|]|\.align|\.verify.*)\s*$/.test(before))
    return values(edited, cursor);
  const directives = directivesOf(dialect).map(({ name, operands, summary }): Suggestion => ({
    name,
    kind: 'directive',
    detail: operands,
    summary,
  }));
  return cursor.word.startsWith('.') ? directives : [...macros(edited), ...(cursor.word ? [] : directives)];
}

function macros({ outline }: EditedProgram): Suggestion[] {
  return Array.from(
    groupBy(outline.macros, ({ name }) => name),
    ([name, forms]) => {
      const { standard } = forms[0];
      return {
        name,
        kind: standard ? 'instruction' : 'macro',
        detail: forms.map(({ operands }) => `(${operands.join(', ')})`).join(' or '),
        summary: standard?.summary,
        takesArguments: forms.some(({ operands }) => operands.length > 0),
      };
    },
  );
}

function values(edited: EditedProgram, cursor: Cursor): Suggestion[] {
  const expected = expectedKinds(edited, cursor);
  const wantsLowerCase = /^[a-z]/.test(cursor.word);
  const symbols = symbolsAt(edited, cursor.wordPlace)
    .filter(({ name }) => !isRegisterName(name) || /^[a-z]/.test(name) === wantsLowerCase)
    .map(({ name, kind, value }): Suggestion => {
      const shown = {
        label: hex(value, 1),
        constant: `= ${value}`,
        register: `= ${registerName(value & 31)}`,
      }[kind];
      return { name, kind, detail: isRegisterName(name) ? undefined : shown, isExpected: expected.has(kind) };
    });
  const parameters = cursor.enclosingMacro?.operands ?? [];
  return [
    ...parameters.map((name): Suggestion => ({ name, kind: 'parameter', isExpected: true })),
    ...symbols.filter(({ name }) => !parameters.includes(name)),
  ];
}

function expectedKinds(edited: EditedProgram, { before }: Cursor): Set<SymbolOutline['kind']> {
  const call = openCall(before);
  if (!call) return new Set();
  const roles = formsFor(edited, call.name, call.argumentIndex + 1).map(
    ({ standard }) => standard?.roles[call.argumentIndex],
  );
  return new Set(
    roles.flatMap((role) =>
      role === undefined || role === 'any' ? [] : role === 'count' ? 'constant' : role,
    ),
  );
}
