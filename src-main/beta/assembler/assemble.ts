import { Refusal } from '../../base/refusal';
import type { Diagnostic } from '../diagnostic';
import type { Dialect } from '../dialect';
import { PROFILES, type ProfileId } from '../profiles';
import type { Program } from '../program';
import { type SimulatorChoice } from '../simulators';
import { chooseMachine, libraryMismatch, type MachineChoice } from './choose-machine';
import { chooseSimulator, missingXnor } from './choose-simulator';
import { BUNDLED_LIBRARY, LIBRARY_NAME } from './library';
import { LIMITS } from './limits';
import { DIALECT_TITLES, OTHER_DIALECT } from './mistakes/dialect';
import { tooMuchSource } from './mistakes/limits';
import { outlineOf, type Outline } from './outline';
import { parse } from './parsing/parser';
import { Passes } from './passes';
import { Abandoned } from './reporter';
import { SourceLoader, type ReadSource } from './sources';
import type { Mistake } from './syntax';

export { LIBRARY_NAME };
export type { ReadSource } from './sources';

/** Plain data, so that it can be sent to a worker thread. */
export interface Assembly {
  /** Undefined if there is an error. */
  program: Program | undefined;
  diagnostics: Diagnostic[];
  simulator: SimulatorChoice;
  /** The files that were read, the main one first. */
  files: string[];
  /** The files that an include asked for in vain. */
  missingFiles: string[];
  /** The text that stood in for `beta.uasm`, if the program has none of its own. */
  bundledLibrary: string | undefined;
  /** What the program defines, as far as it could be assembled. */
  outline: Outline;
}

export interface AssemblyOptions {
  /** Fixes the dialect and the machine, which are otherwise chosen from the files. */
  simulator?: ProfileId;
  /** Labels that the user must define under these very names: a near miss is the label's fault, not its use's. */
  requiredLabels?: readonly string[];
}

/** Throws a `Refusal` if the main file itself can't be read. Every other mistake is a diagnostic. */
export function assemble(mainFile: string, readSource: ReadSource, options: AssemblyOptions = {}): Assembly {
  const text = readSource(mainFile) ?? (mainFile === LIBRARY_NAME ? BUNDLED_LIBRARY : undefined);
  if (text === undefined) throw new Refusal(`There is no file named ${mainFile}.`);
  const read: ReadSource = (name, standIn) => (name === mainFile ? text : readSource(name, standIn));
  const { choice, warning } = chooseSimulator(
    mainFile,
    text.slice(0, LIMITS.sourceCharacters),
    options.simulator,
  );
  const attempt = (simulator: SimulatorChoice): Assembly =>
    assembleFor(simulator, mainFile, read, options.requiredLabels ?? []);

  let assembly = attempt(choice);
  const isByDefault = !choice.fixedBy && choice.id === 'course' && assembly.bundledLibrary !== undefined;
  const xnor = isByDefault && missingXnor(assembly.diagnostics);
  if (xnor) {
    assembly = attempt({ ...choice, id: 'sutd' });
    assembly.diagnostics.push(xnor);
    assembly.simulator.reason = 'the program uses XNOR, and brings no library';
  }
  if (warning) assembly.diagnostics.unshift(warning);
  return assembly;
}

function assembleFor(
  first: SimulatorChoice,
  mainFile: string,
  readSource: ReadSource,
  requiredLabels: readonly string[],
): Assembly {
  const { dialect, fixedBy } = first;
  const sources = new SourceLoader(readSource, dialect, first.id);
  const main = sources.load(mainFile);
  const passes = new Passes(
    main.kind === 'loaded' ? main.file : parse(mainFile, '', dialect),
    sources,
    requiredLabels,
  );
  try {
    if (main.kind !== 'loaded') passes.reporter.abandon(tooMuchSource(passes.site));
    passes.runBoth();
  } catch (thrown) {
    if (!(thrown instanceof Abandoned)) throw thrown;
  }

  // The included file that holds a checkoff is the course's driver, which a student must not change.
  const driver = passes.placer.image.checkoff?.place.file;
  const diagnostics = passes.reporter
    .sorted()
    .filter(({ severity, file }) => severity === 'error' || file !== driver || file === mainFile);
  const tell = (severity: Diagnostic['severity'], { place, ...mistake }: Mistake): void =>
    void diagnostics.unshift({ severity, ...mistake, ...(passes.includes.placeOf(place.file) ?? place) });
  const machine: MachineChoice = fixedBy
    ? { profile: PROFILES[first.id] }
    : chooseMachine(passes.names, dialect);
  const mismatch = fixedBy && libraryMismatch(passes.names, first.id);
  if (mismatch) tell('error', mismatch);
  if (machine.doubt) tell('warning', machine.doubt);
  for (const diagnostic of diagnostics)
    if (mixesDialects(diagnostic, dialect)) diagnostic.message += explain(first);

  const outline = outlineOf(passes, machine.profile);
  const reason =
    machine.reason && sources.bundledLibrary === undefined
      ? `${first.reason}, and ${machine.reason}`
      : first.reason;
  return {
    program: mismatch || passes.reporter.errorCount > 0 ? undefined : outline.draft,
    diagnostics,
    simulator: { ...first, id: machine.profile.id, reason },
    files: [...passes.units.keys()],
    missingFiles: [...sources.loadings].filter(([, { kind }]) => kind === 'missing').map(([name]) => name),
    bundledLibrary: sources.bundledLibrary,
    outline,
  };
}

function mixesDialects({ code, message }: Diagnostic, dialect: Dialect): boolean {
  return (
    code === OTHER_DIALECT ||
    (code === 'comment-syntax' && dialect.name === 'browser' && message.startsWith('|'))
  );
}

function explain({ dialect, reason }: SimulatorChoice): string {
  return ` This program is read in ${DIALECT_TITLES[dialect.name]}, because ${reason}.`;
}
