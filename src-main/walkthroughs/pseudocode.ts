import { R31, wordIndexOf } from '../beta/architecture';
import { decode, rcOf } from '../beta/instructions';
import { imageWords, isInstructionAt, placeOfWord } from '../beta/program';
import type { Program } from '../beta/program';
import { Refusal } from '../base/refusal';
import { addressOfLabel } from '../script/places';

export interface WrittenPseudocodeLine {
  label?: string;
  text: string;
}

/** A line of pseudocode, and the source lines that carry it out. */
export interface PseudocodeLine {
  text: string;
  source?: { file: string; firstLine: number; lastLine: number };
}

/** `label | text`, or `| text` for a line with no code of its own. The text keeps its indentation. */
export function readPseudocodeLine(written: string): WrittenPseudocodeLine {
  const [, label, text] = /^([\w$.]*)\s*\| ?(.*)$/.exec(written.trim()) ?? [];
  if (text === undefined) throw new Refusal('Write a line of pseudocode as "LABEL | text", or as "| text".');
  return { label: label || undefined, text };
}

/** A line's code reaches from its label to the next label of the block, or through the first return or HALT. */
export function linkPseudocode(
  { label, text }: WrittenPseudocodeLine,
  block: WrittenPseudocodeLine[],
  program: Program,
): PseudocodeLine {
  if (!label) return { text };
  const first = wordIndexOf(addressOfLabel(label, program));
  const start = placeOfWord(program, first);
  if (!start || !isInstructionAt(program, first))
    throw new Refusal(`No instruction follows the label ${label}.`);

  const otherStarts = block.map((other) => program.labels.get(other.label ?? ''));
  const words = imageWords(program);
  const goesOnAfter = (wordIndex: number): boolean =>
    !leaves(words[wordIndex], program) &&
    isInstructionAt(program, wordIndex + 1) &&
    placeOfWord(program, wordIndex + 1)?.file === start.file &&
    !otherStarts.includes(4 * (wordIndex + 1));
  let last = first;
  while (goesOnAfter(last)) last++;
  return {
    text,
    source: { file: start.file, firstLine: start.line, lastLine: program.sourceMap.lines[last] },
  };
}

function leaves(word: number, { profile }: Program): boolean {
  const instruction = decode(word, profile);
  return instruction?.name === 'HALT' || (instruction?.kind === 'jump' && rcOf(word) === R31);
}
