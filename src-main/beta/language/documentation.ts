import type { MacroOutline } from '../assembler/outline';
import { standardMacro } from '../assembler/standard-macros';
import type { Place } from '../diagnostic';
import { splitLines } from '../dialect';
import { textDownTo, type Workspace } from './cursor';

export interface DirectiveHelp {
  name: string;
  operands: string;
  summary: string;
}

const CHECKOFF = "Names a course's server. Beta Lab reads it, and contacts nothing.";

export const DIRECTIVES: readonly DirectiveHelp[] = [
  [
    '.include',
    'file',
    "Assembles another file here. Its name has no quotes, and counts from the main file's folder.",
  ],
  [
    '.macro',
    'NAME(parameters) body',
    'Defines a macro. The body ends with the line, or stands between { and }.',
  ],
  ['.align', '[bytes]', 'Places zeros up to the next multiple of 4, or of the given number.'],
  ['.ascii', '"text"', 'Places the bytes of a string.'],
  ['.text', '"text"', 'Places the bytes of a string and a zero, and fills up the last word.'],
  ['.breakpoint', '', 'Pauses a run before the next instruction.'],
  ['.protect', '', 'Makes the words that follow read-only: a store into one is a fault.'],
  ['.unprotect', '', 'Ends the read-only words that .protect began.'],
  [
    '.options',
    'name…',
    'Switches parts of the machine on, or off with "no" in front: mul, div, clock, tty, kalways.',
  ],
  ['.verify', 'address count value…', 'States what memory must hold when the program halts.'],
  ['.pcheckoff', '"server" "name" number', CHECKOFF],
  ['.tcheckoff', '"server" "name" number', CHECKOFF],
].map(([name, operands, summary]) => ({ name, operands, summary }));

const LONGEST_COMMENT = 24;

/** The comment lines right above a definition, or else the comment on its own line. */
export function commentOf(workspace: Workspace, place: Place): string {
  const lines = splitLines(textDownTo(workspace, place), workspace.outline.dialect);
  const own = lines.splice(-1);
  const above = lines.slice(lines.findLastIndex(({ code, comment }) => code !== '' || comment === '') + 1);
  const comment = above.length > 0 ? above : own;
  return comment
    .slice(0, LONGEST_COMMENT)
    .map(({ comment }) =>
      comment
        .replace(/^[^\p{L}\p{N}\s]+ ?/u, '')
        .replace(/[-=*|]{4,}/g, '')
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
  workspace: Workspace,
  macro: MacroOutline,
): { effect?: string; summary: string } {
  const standard = standardMacro(macro.name, macro.operands.length);
  return standard
    ? { effect: standard.effect, summary: standard.summary }
    : { summary: commentOf(workspace, macro.place) };
}
