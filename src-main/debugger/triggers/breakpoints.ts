import type { Machine } from '../../beta/machine/machine';
import { noWatches, Watch } from '../../beta/machine/observer';
import { isInstructionAt } from '../../beta/program';
import type { MacroBody, Program } from '../../beta/program';
import { isRefusal } from '../../base/refusal';
import { compileExpression } from '../expression';
import type { Evaluator } from '../expression';
import { withRegisterNames } from '../extension';
import type { DebugExtension } from '../extension';
import type { Trigger } from './trigger';

export interface Breakpoint {
  file: string;
  line: number;
  condition?: string;
}

/** How a requested breakpoint took: `line` is the next one with an instruction, or null with a `problem`. */
export interface BreakpointStatus {
  line: number | null;
  problem?: string;
}

export function onSameLine(
  { sourceMap: { lines, fileIndexes } }: Program,
  wordA: number,
  wordB: number,
): boolean {
  return lines[wordA] > 0 && lines[wordA] === lines[wordB] && fileIndexes[wordA] === fileIndexes[wordB];
}

/** The word index of the first instruction of each source line. */
export function lineStarts(program: Program): number[] {
  return [...program.wordKinds.keys()].filter(
    (wordIndex) =>
      isInstructionAt(program, wordIndex) &&
      !(isInstructionAt(program, wordIndex - 1) && onSameLine(program, wordIndex - 1, wordIndex)),
  );
}

function macroAt({ sourceMap }: Program, file: string, line: number): MacroBody | undefined {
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
  const macro = inFile.some((start) => start.line === line) ? undefined : macroAt(program, file, line);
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

/** The user's breakpoints and the program's own `.breakpoint`s, as one trigger. */
export function placeBreakpoints(
  machine: Machine,
  breakpoints: Breakpoint[],
  extension: DebugExtension,
): { trigger: Trigger; statuses: BreakpointStatus[] } {
  const { program } = machine;
  const watches = noWatches();
  const atWord = new Map<number, { holds?: Evaluator; message: string }[]>();
  function place(wordIndex: number, message: string, holds?: Evaluator): void {
    watches[wordIndex] = Watch.Fetch;
    atWord.set(wordIndex, [...(atWord.get(wordIndex) ?? []), { holds, message }]);
  }

  for (const wordIndex of program.breakpointWords) place(wordIndex, 'Paused at a .breakpoint in the source.');
  const statuses = breakpoints.map(({ file, line, condition }): BreakpointStatus => {
    const code = codeAtLine(program, file, line);
    const macro = macroAt(program, file, line);
    if (!code) {
      const problem = macro
        ? `No use of the macro ${macro.name} makes an instruction from this line on.`
        : 'There is no instruction on this line or after it.';
      return { line: null, problem };
    }
    const where = macro ? ` in the macro ${macro.name} (${file}:${code.line}), which this line uses` : '';
    try {
      const holds = condition?.trim()
        ? compileExpression(withRegisterNames(condition, extension), machine)
        : undefined;
      for (const wordIndex of code.words)
        place(wordIndex, `Paused at a breakpoint${where}${holds ? `: ${condition}` : '.'}`, holds);
      return { line: code.line };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { line: null, problem: error.message };
    }
  });

  const trigger: Trigger = (hit) => ({
    watches,
    beforeFetch(wordIndex) {
      const breakpoint = atWord.get(wordIndex)?.find(({ holds }) => holds?.() !== 0);
      return breakpoint !== undefined && hit('breakpoint', () => breakpoint.message);
    },
  });
  return { trigger, statuses };
}
