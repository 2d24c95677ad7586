import type { Assignment } from '../assignment/assignment';
import { Refusal } from '../base/refusal';
import { assemble } from '../beta/assembler/assemble';
import type { Assembly, ReadSource } from '../beta/assembler/assemble';
import { withCallSites } from '../checking/call-sites';
import { Scheduler } from '../debugger/scheduler';
import { lineAssembler } from '../script/assemble-line';
import { roomForSteps } from '../script/layout';
import { ReferenceValues } from '../script/reference-values';
import type { Vocabulary } from '../script/vocabulary';
import { mistakeOn } from './mistake';
import type { WalkthroughMistake } from './mistake';
import { parseWalkthrough } from './parse';
import type { Script } from './parse';
import type { Production } from './performer';
import { Rehearsal } from './rehearsal';
import type { Scene } from './rehearsal';
import type { ProgramSetting } from './settings';

/** Where the program that a walkthrough names is to be read. */
export interface ProgramSource {
  mainFile: string;
  read: ReadSource;
  /** The folder that holds it as it is, if there is one. */
  folder?: string;
  assignment?: Assignment;
  /** Reads the same program with the assignment's reference solution in it. */
  readReference?: ReadSource;
}

/** A walkthrough that is known to play to its end. */
export interface Walkthrough extends Pick<ProgramSource, 'mainFile' | 'folder' | 'assignment'> {
  title: string;
  seed: number;
  /** A copy of every file that its program was made from. */
  files: Record<string, string>;
  scenes: Scene[];
}

/** `findProgram` may refuse. */
export async function loadWalkthrough(
  text: string,
  vocabulary: Vocabulary,
  findProgram: (setting: ProgramSetting) => ProgramSource,
): Promise<Walkthrough | { mistakes: WalkthroughMistake[] }> {
  const script = parseWalkthrough(text, vocabulary);
  if (!script.program || script.mistakes.length > 0) return { mistakes: script.mistakes };
  const files: Record<string, string> = {};
  let source: ProgramSource;
  let productions: Production[];
  try {
    source = findProgram(script.program);
    const copying: ReadSource = (name) => {
      const copy = Object.hasOwn(files, name) ? files[name] : source.read(name);
      return copy === undefined ? undefined : (files[name] = copy);
    };
    const readers =
      script.needs.reference && source.readReference ? [source.readReference, copying] : [copying];
    productions = readers.map((read) => productionOf(script, source, read));
  } catch (error) {
    return { mistakes: [mistakeOn(script.program.line, error)] };
  }
  const { mistakes, scenes } = await rehearse(script, productions);
  const { mainFile, folder, assignment } = source;
  const { title, seed } = script;
  return mistakes.length > 0 ? { mistakes } : { title, seed, mainFile, files, folder, assignment, scenes };
}

function productionOf(
  { seed, needs }: Script,
  { mainFile, assignment }: ProgramSource,
  read: ReadSource,
): Production {
  const assembleWith = (readSource: ReadSource): Assembly =>
    assemble(mainFile, readSource, { simulator: assignment?.simulator });
  const { program: assembled, diagnostics } = assembleWith(read);
  if (!assembled) {
    const [{ file, line, message }] = diagnostics.filter(({ severity }) => severity === 'error');
    throw new Refusal(`The program does not assemble. ${file}, line ${line}: ${message}`);
  }
  const program = needs.calls || needs.arrays || needs.executes ? withCallSites(assembled) : assembled;
  const start = program === assembled ? 0 : roomForSteps(assembled, assignment?.memory.start).start;
  const assembleLine = lineAssembler(mainFile, read, assembleWith);
  return { program, assembled, assembleLine, assignment, start, seed, needs };
}

/** Of two productions, the first is the reference's, and is acted out for its values alone. */
async function rehearse(script: Script, productions: Production[]): Promise<Rehearsal> {
  const start = Math.max(...productions.map((production) => production.start));
  const actOut = async (production: Production, reference?: ReferenceValues): Promise<Rehearsal> => {
    const rehearsal = new Rehearsal(script, { ...production, start, reference });
    await new Scheduler(() => {}).start(rehearsal.perform());
    return rehearsal;
  };
  if (productions.length === 1) return actOut(productions[0]);
  const recorded = new ReferenceValues();
  await actOut(productions[0], recorded);
  return actOut(productions[1], new ReferenceValues(recorded.run));
}
