import type { Machine } from '../../beta/machine/machine';
import { noWatches, Watch } from '../../beta/machine/observer';
import { isRefusal } from '../../base/refusal';
import { compileExpression } from '../expression';
import type { CompiledExpression } from '../expression';
import { withRegisterNames } from '../extension';
import type { DebugExtension } from '../extension';
import { codeAtLine, macroBodyAt } from '../source-lines';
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

/** The user's breakpoints and the program's own `.breakpoint`s, as one trigger. */
export function placeBreakpoints(
  machine: Machine,
  breakpoints: Breakpoint[],
  extension: DebugExtension,
): { trigger: Trigger; statuses: BreakpointStatus[] } {
  const { program } = machine;
  const watches = noWatches();
  const atWord = new Map<number, { holds?: CompiledExpression; message: string }[]>();
  function place(wordIndex: number, message: string, holds?: CompiledExpression): void {
    watches[wordIndex] = Watch.Fetch;
    atWord.set(wordIndex, [...(atWord.get(wordIndex) ?? []), { holds, message }]);
  }

  for (const wordIndex of program.breakpointWords) place(wordIndex, 'Paused at a .breakpoint in the source.');
  const statuses = breakpoints.map(({ file, line, condition }): BreakpointStatus => {
    const code = codeAtLine(program, file, line);
    const macro = macroBodyAt(program, file, line);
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
