import type { Diagnostic } from '../diagnostic';
import { JAVA_DIALECT } from '../dialect';
import type { Program } from '../program';
import { Refusal } from '../../base/refusal';
import { tooMuchSource } from './mistakes/limits';
import { outlineOf, type Outline } from './outline';
import { Passes } from './passes';
import { Abandoned } from './reporter';
import { SourceLoader, type ReadSource } from './sources';
import { parse } from './parsing/parser';

export { BUNDLED_LIBRARY, LIBRARY_NAME, type ReadSource } from './sources';

/** Plain data, so that it can be sent to a worker thread. */
export interface Assembly {
  /** Undefined if there is an error. */
  program: Program | undefined;
  diagnostics: Diagnostic[];
  /** The files that were read, the main one first. */
  files: string[];
  /** The files that an include asked for in vain. */
  missingFiles: string[];
  /** Whether `beta.uasm` among the files is the bundled one. */
  usesBundledLibrary: boolean;
  /** What the program defines, as far as it could be assembled. */
  outline: Outline;
}

export interface AssemblyOptions {
  /** Labels that the user must define under these very names: a near miss is the label's fault, not its use's. */
  requiredLabels?: readonly string[];
}

/** Throws a `Refusal` if the main file itself can't be read. Every other mistake is a diagnostic. */
export function assemble(
  mainFile: string,
  readSource: ReadSource,
  { requiredLabels = [] }: AssemblyOptions = {},
): Assembly {
  const sources = new SourceLoader(readSource, JAVA_DIALECT);
  const main = sources.load(mainFile);
  if (main.kind === 'missing') throw new Refusal(`There is no file named ${mainFile}.`);
  if (main.kind === 'refused') throw new Refusal(main.reason);

  const passes = new Passes(
    main.kind === 'loaded' ? main.file : parse(mainFile, '', sources.dialect),
    sources,
    requiredLabels,
  );
  try {
    if (main.kind !== 'loaded') passes.reporter.abandon(tooMuchSource(passes.site));
    passes.runBoth();
  } catch (thrown) {
    if (!(thrown instanceof Abandoned)) throw thrown;
  }

  const outline = outlineOf(passes);
  const loadings = [...sources.loadings];
  return {
    program: passes.reporter.errorCount === 0 ? outline.draft : undefined,
    diagnostics: passes.reporter.sorted(),
    files: [...passes.units.keys()],
    missingFiles: loadings.filter(([, { kind }]) => kind === 'missing').map(([name]) => name),
    usesBundledLibrary: sources.usesBundledLibrary,
    outline,
  };
}
