import { LIBRARY_NAME } from '../../beta/assembler/assemble';
import { REGISTER_NAMES, standardMacrosOf } from '../../beta/assembler/standard-macros';
import { exportProgram } from '../../beta/exports/export';
import { complete } from '../../beta/language/completion';
import type { EditedProgram } from '../../beta/language/cursor';
import { definitionOf } from '../../beta/language/definition';
import { hover } from '../../beta/language/hover';
import { signatureHelp } from '../../beta/language/signature';
import { PROFILES } from '../../beta/profiles';
import { Refusal } from '../../base/refusal';
import type { Services } from '../../protocol/contract';
import { writeOutput } from '../../workspace/outputs';
import type { LabContext } from '../context';

export function createLanguageService({ project, files }: LabContext): Services['language'] {
  const workspace = (): EditedProgram => ({
    outline: project.assembly.outline,
    readSource: (name) =>
      project.readSource(name) ?? (name === LIBRARY_NAME ? project.assembly.bundledLibrary : undefined),
    fileNames: () => [...new Set([...project.assembly.files, ...project.sources.list(), LIBRARY_NAME])],
  });

  return {
    standardNames: () => ({
      macros: Object.values(PROFILES)
        .flatMap(standardMacrosOf)
        .map(({ name }) => name),
      registers: [...REGISTER_NAMES],
    }),
    complete: (place) => complete(workspace(), place),
    signature: (place) => signatureHelp(workspace(), place),
    hover: (place) => hover(workspace(), place),
    definition: (place) => definitionOf(workspace(), place),
    isUnused: ({ file }) => project.assembly.program !== undefined && !project.assembly.files.includes(file),
    export({ format, path }) {
      project.catchUp();
      const { program } = project.assembly;
      if (!program) throw new Refusal('The program has errors, so there is nothing to export. See Problems.');
      const content = exportProgram(program, format, project.readSource);
      writeOutput(files, path, content, project.sources.storedPaths());
    },
  };
}
