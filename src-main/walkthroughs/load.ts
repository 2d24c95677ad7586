import { assemble } from '../beta/assembler/assemble';
import type { ReadSource } from '../beta/assembler/assemble';
import type { Program } from '../beta/program';
import { Refusal } from '../base/refusal';
import { Scheduler } from '../debugger/scheduler';
import { MAIN_FILE, mazeProgramFiles } from '../grading/assignment-files';
import { DEMONSTRATION } from '../maze/demonstration';
import { mistakeOn } from './mistake';
import type { Mistake } from './mistake';
import { parseWalkthrough } from './parse';
import type { Script } from './parse';
import { Rehearsal } from './rehearsal';
import type { Scene } from './rehearsal';

/** A program, and a copy of every file that it was made from. */
interface Build {
  mainFile: string;
  files: Record<string, string>;
  program: Program;
}

/** A walkthrough that is known to play to its end. */
export interface Walkthrough extends Build {
  title: string;
  seed: number;
  scenes: Scene[];
}

/** `readBeside` reads the files that lie beside the walkthrough. */
export async function loadWalkthrough(
  text: string,
  readBeside: ReadSource,
): Promise<Walkthrough | { mistakes: Mistake[] }> {
  const script = parseWalkthrough(text);
  if (!script.program || script.mistakes.length > 0) return { mistakes: script.mistakes };
  let built: Build;
  try {
    built = build(script.program, readBeside);
  } catch (error) {
    return { mistakes: [mistakeOn(script.program.line, error)] };
  }
  const rehearsal = new Rehearsal(script, built.program);
  await new Scheduler(() => {}).start(rehearsal.perform());
  const { mistakes, scenes } = rehearsal;
  return mistakes.length > 0 ? { mistakes } : { ...built, title: script.title, seed: script.seed, scenes };
}

function build(setting: NonNullable<Script['program']>, readBeside: ReadSource): Build {
  function readNamed(name: string): string {
    const text = readBeside(name);
    if (text === undefined) throw new Refusal(`There is no file ${name} beside the walkthrough.`);
    return text;
  }

  const isMaze = setting.kind === 'maze';
  // Includes are named from the main file's folder.
  const [folder, mainFile] = isMaze ? ['', MAIN_FILE] : splitPath(setting.file);
  const given = isMaze
    ? setting.solution
      ? mazeProgramFiles(readNamed(setting.solution))
      : DEMONSTRATION.files
    : { [mainFile]: readNamed(setting.file) };
  const files = new Map(Object.entries(given));
  const { program, diagnostics } = assemble(mainFile, (name) => {
    const text = files.get(name) ?? readBeside(folder + name);
    if (text !== undefined) files.set(name, text);
    return text;
  });
  if (program) return { mainFile, files: Object.fromEntries(files), program };
  const [{ file, line, message }] = diagnostics.filter(({ severity }) => severity === 'error');
  throw new Refusal(`The program does not assemble. ${file}, line ${line}: ${message}`);
}

function splitPath(path: string): [folder: string, name: string] {
  const nameStart = path.lastIndexOf('/') + 1;
  return [path.slice(0, nameStart), path.slice(nameStart)];
}
