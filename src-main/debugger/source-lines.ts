// Leads from the lines of the source to the instructions that they make.
import { isInstructionAt } from '../beta/program';
import type { MacroBody, Program } from '../beta/program';

function onSameLine({ sourceMap: { lines, fileIndexes } }: Program, wordA: number, wordB: number): boolean {
  return lines[wordA] > 0 && lines[wordA] === lines[wordB] && fileIndexes[wordA] === fileIndexes[wordB];
}

/** Whether a step from one word to another begins another line, or the same one again. */
export function beginsLine(program: Program, from: number, to: number): boolean {
  return to <= from || !onSameLine(program, from, to);
}

/** The word index of the first instruction of each source line. */
export function lineStarts(program: Program): number[] {
  return [...program.wordKinds.keys()].filter(
    (wordIndex) =>
      isInstructionAt(program, wordIndex) &&
      !(isInstructionAt(program, wordIndex - 1) && onSameLine(program, wordIndex - 1, wordIndex)),
  );
}

export function macroBodyAt({ sourceMap }: Program, file: string, line: number): MacroBody | undefined {
  return sourceMap.macros.find(
    (body) => body.file === file && body.firstLine <= line && line <= body.lastLine,
  );
}

/**
 * The first line with an instruction from `line` on, and where it starts: once for each time that its file is included.
 * In a macro, that is a line of its body, once for each use.
 */
export function codeAtLine(
  program: Program,
  file: string,
  line: number,
): { line: number; words: number[] } | undefined {
  const { files, fileIndexes, lines } = program.sourceMap;
  const inFile = lineStarts(program)
    .filter((word) => files[fileIndexes[word]] === file)
    .map((word) => ({ line: lines[word], word }));
  const macro = inFile.some((start) => start.line === line) ? undefined : macroBodyAt(program, file, line);
  const starts = macro
    ? [...macro.lineStarts].flatMap(([bodyLine, words]) =>
        [...words].map((word) => ({ line: bodyLine, word })),
      )
    : inFile;
  const later = starts.filter((start) => start.line >= line && isInstructionAt(program, start.word));
  if (later.length === 0) return undefined;
  const nearest = later.reduce((least, start) => Math.min(least, start.line), Infinity);
  return { line: nearest, words: later.filter((start) => start.line === nearest).map(({ word }) => word) };
}
