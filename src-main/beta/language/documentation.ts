import type { MacroOutline } from '../assembler/outline';
import { directiveNames, optionWords } from '../assembler/parsing/directives';
import type { Place } from '../diagnostic';
import { splitLines, type Dialect } from '../dialect';
import { DEFAULT_OPTIONS } from '../program';
import { textDownTo, type EditedProgram } from './cursor';

export interface DirectiveHelp {
  name: string;
  operands: string;
  summary: string;
}

export function directivesOf(dialect: Dialect): DirectiveHelp[] {
  const quote = dialect.includeQuote;
  const options = optionWords(dialect).filter((word) => word in DEFAULT_OPTIONS);
  // prettier-ignore
  const directives = [
    ['.include', `${quote}file${quote}`, `Assembles another file here. Its name ${quote ? 'is quoted' : 'has no quotes'}, and counts from the main file's folder.`],
    ['.macro', 'NAME(parameters) body', 'Defines a macro. The body ends with the line, or stands between { and }.'],
    ['.align', '[bytes]', 'Places zeros up to the next multiple of 4, or of the given number.'],
    ['.ascii', '"text"', 'Places the bytes of a string.'],
    ['.text', '"text"', 'Places the bytes of a string and a zero, and fills up the last word.'],
    ['.breakpoint', '', 'Pauses a run before the next instruction.'],
    ['.protect', '', 'Makes the words that follow read-only: a store into one is a fault.'],
    ['.unprotect', '', 'Ends the read-only words that .protect began.'],
    ['.options', 'name…', `Switches parts of the machine on, or off with "no" in front: ${options.join(', ')}.`],
    ['.segment', 'NAME', 'Starts a part with its own symbols, assembled as if at address 0. NAME_base is where it lies, and NAME_bounds is its size.'],
    ['.verify', 'address count value…', 'States what memory must hold when the program halts.'],
    ['.pcheckoff', '"server" "name" sum', 'A checkoff that passes if every .verify holds. It is judged here, and nothing is contacted.'],
    ['.tcheckoff', '"server" "name" sum', "A checkoff that passes if the console's text has this sum. It is judged here, and nothing is contacted."],
  ];
  return directives
    .filter(([name]) => directiveNames(dialect).includes(name))
    .map(([name, operands, summary]) => ({ name, operands, summary }));
}

const LONGEST_COMMENT = 24;

/** The comment lines right above a definition, or else the comment on its own line. */
export function commentOf(edited: EditedProgram, place: Place): string {
  const lines = splitLines(textDownTo(edited, place), edited.outline.dialect);
  const own = lines.splice(-1);
  const above = lines.slice(lines.findLastIndex(({ code, comment }) => code !== '' || comment === '') + 1);
  const comment = above.length > 0 ? above : own;
  return comment
    .slice(0, LONGEST_COMMENT)
    .map(({ comment }) =>
      comment
        .replace(/^[^\p{L}\p{N}\s]+ ?/u, '')
        .replace(/[-=*|/]{4,}|\*\/$/g, '')
        .trimEnd(),
    )
    .join('\n')
    .trim();
}

export function signatureOf({ name, operands }: MacroOutline): string {
  return `${name}(${operands.join(', ')})`;
}

/** Our own words for a standard macro, and its author's comment for any other. */
export function describeMacro(
  edited: EditedProgram,
  macro: MacroOutline,
): { effect?: string; summary: string } {
  const { standard } = macro;
  return standard
    ? { effect: standard.effect, summary: standard.summary }
    : { summary: commentOf(edited, macro.place) };
}
