import type { Diagnostic } from '../diagnostic';
import type { Program } from '../program';
import { Refusal } from '../../base/refusal';
import { tooMuchSource } from './mistakes/limits';
import { outlineOf, type Outline } from './outline';
import { Passes } from './passes';
import { Abandoned } from './reporter';
import { Sources, type ReadSource } from './sources';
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

/** Throws a `Refusal` if the main file itself can't be read. Every other mistake is a diagnostic. */
export function assemble(mainFile: string, readSource: ReadSource): Assembly {
  const sources = new Sources(readSource);
  const main = sources.load(mainFile);
  if (main.kind === 'missing') throw new Refusal(`There is no file named ${mainFile}.`);
  if (main.kind === 'refused') throw new Refusal(main.reason);

  const passes = new Passes(main.kind === 'loaded' ? main.file : parse(mainFile, ''), sources);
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
