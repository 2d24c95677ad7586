import { Refusal } from '../base/refusal';
import type { Assembly, ReadSource } from '../beta/assembler/assemble';
import { imageWords } from '../beta/program';

const END_LABEL = 'end_of_executed_line__';

/** Gives the words of a line of assembly, placed in free memory. */
export type AssembleLine = (line: string, byteAddress: number) => Int32Array;

/** A line sees the program's macros and symbols, as if it stood at the end of the main file. */
export function lineAssembler(
  mainFile: string,
  readSource: ReadSource,
  assembleWith: (readSource: ReadSource) => Assembly,
): AssembleLine {
  const known = new Map<string, Int32Array>();
  return (line, byteAddress) => {
    const ending = `\n. = ${byteAddress}\n${line}\n${END_LABEL}:\n`;
    if (!known.has(ending)) {
      const { program, diagnostics } = assembleWith((name) =>
        name === mainFile ? readSource(name) + ending : readSource(name),
      );
      const error = diagnostics.find(({ severity }) => severity === 'error');
      if (!program) throw new Refusal(`"${line}" does not assemble with this program. ${error?.message}`);
      known.set(
        ending,
        imageWords(program).slice(byteAddress / 4, Math.ceil((program.labels.get(END_LABEL) ?? 0) / 4)),
      );
    }
    return known.get(ending) as Int32Array;
  };
}
