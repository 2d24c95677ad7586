import { isRefusal, Refusal } from '../base/refusal';
import type { Diagnostic } from '../beta/diagnostic';
import type { DataViewDeclaration } from '../data-views/declaration';
import { withRegisterNames } from '../debugger/extension';
import { decodeText } from '../workspace/text-files';
import {
  allowedFiles,
  assignmentMistake,
  HANDOUT_FILE,
  HIDDEN_TESTS_FILE,
  isPrivate,
  isSource,
  MANIFEST_FILE,
  PRIVATE_FOLDER,
  STATEMENT_FILE,
} from './assignment';
import type { Assignment, AssignmentFolder, Manifest, Test } from './assignment';
import { checkConsistency } from './consistency';
import { readHandoutFile } from './handout-file';
import { ASSIGNMENT_LIMITS as LIMITS } from './limits';
import { hiddenTestsSchema, manifestSchema } from './schema';
import { YamlFile } from './yaml-file';

const MOST_MISTAKES = 20;

/** An assignment, or else its mistakes, each with a file, a line and a remedy. */
export type AssignmentReading =
  { assignment: Assignment; mistakes: [] } | { assignment: undefined; mistakes: Diagnostic[] };

/** Reads a lecturer's folder or a hand-out. Nothing in it is assembled or run. */
export function readAssignment(folder: AssignmentFolder): AssignmentReading {
  const mistakes: Diagnostic[] = [];
  const assignment = new FolderReader(folder, mistakes).read();
  if (assignment && mistakes.length === 0) return { assignment, mistakes: [] };
  mistakes.sort((a, b) => Number(isPrivate(a.file)) - Number(isPrivate(b.file)) || a.line - b.line);
  return { assignment: undefined, mistakes: mistakes.slice(0, MOST_MISTAKES) };
}

/** As `readAssignment`, for a caller that can only pass the mistakes on as a message. */
export function assignmentOrRefuse(folder: AssignmentFolder): Assignment {
  const { assignment, mistakes } = readAssignment(folder);
  if (assignment) return assignment;
  throw new Refusal(
    mistakes.map(({ file, line, message, remedy }) => `${file}:${line}: ${message} ${remedy}`).join('\n'),
  );
}

class FolderReader {
  constructor(
    private readonly folder: AssignmentFolder,
    private readonly mistakes: Diagnostic[],
  ) {}

  read(): Assignment | undefined {
    if (!this.isWithinLimits()) return undefined;
    if (!this.folder.has(MANIFEST_FILE))
      this.report(MANIFEST_FILE, `There is no ${MANIFEST_FILE}.`, 'Choose the folder that holds it.');
    const [file, hiddenFile] = [this.yamlOf(MANIFEST_FILE), this.yamlOf(HIDDEN_TESTS_FILE)];
    const manifest = file?.read(manifestSchema);
    const hidden = hiddenFile?.read(hiddenTestsSchema);
    if (!file || !manifest) return undefined;

    const assignment: Assignment = {
      ...manifest,
      ...this.sourcesOf(manifest),
      views: manifest.views.map((view) => withRegisters(view, manifest.globals)),
      statement: this.textOf(STATEMENT_FILE),
      setup: file.stepsAt(['setup'], manifest.setup),
      tests: [
        ...testsOf(file, manifest.tests),
        ...(hiddenFile && hidden ? testsOf(hiddenFile, hidden.tests) : []),
      ],
    };
    if (this.mistakes.length === 0)
      this.mistakes.push(...checkConsistency(assignment, (path) => file.lineOf(path)));
    return assignment;
  }

  private isWithinLimits(): boolean {
    const bytes = [...this.folder.values()].reduce((sum, { length }) => sum + length, 0);
    if (this.folder.size <= LIMITS.files && bytes <= LIMITS.megabytes * 2 ** 20) return true;
    const message = `The folder has more than ${LIMITS.files} files, or more than ${LIMITS.megabytes} MB.`;
    this.report(MANIFEST_FILE, message, 'Move out what the assignment does not need.');
    return false;
  }

  private sourcesOf(manifest: Manifest): Pick<Assignment, 'given' | 'skeletons' | 'reference' | 'recorded'> {
    const students = allowedFiles(manifest);
    const sources = [...this.folder.keys()].filter((path) => isSource(path) || path === manifest.main);
    const textsOf = (paths: string[], prefix = ''): Record<string, string> =>
      Object.fromEntries(paths.map((path) => [path.slice(prefix.length), this.textOf(path) ?? '']));

    const reference = textsOf(sources.filter(isPrivate), PRIVATE_FOLDER);
    const hasReference = students.some((name) => Object.hasOwn(reference, name));
    const handout = hasReference
      ? undefined
      : this.attempt(HANDOUT_FILE, 'Take a fresh copy of it from the hand-out.', readHandoutFile);
    return {
      given:
        handout?.given ?? textsOf(sources.filter((path) => !isPrivate(path) && !students.includes(path))),
      skeletons: textsOf(sources.filter((path) => students.includes(path))),
      reference: hasReference ? reference : undefined,
      recorded: handout?.recorded,
    };
  }

  private yamlOf(path: string): YamlFile | undefined {
    const text = this.textOf(path);
    return text === undefined ? undefined : new YamlFile(path, text, this.mistakes);
  }

  private textOf(path: string): string | undefined {
    return this.attempt(path, 'Any text editor can.', (text) => text);
  }

  /** Undefined for a file that is not there, or can't be read. */
  private attempt<Content>(
    path: string,
    remedy: string,
    parse: (text: string) => Content,
  ): Content | undefined {
    const bytes = this.folder.get(path);
    try {
      return bytes && parse(decodeText(bytes, path).text);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.report(path, error.message, remedy);
      return undefined;
    }
  }

  private report(file: string, message: string, remedy: string): void {
    this.mistakes.push(assignmentMistake({ file }, message, remedy));
  }
}

function testsOf(file: YamlFile, tests: Manifest['tests']): Test[] {
  return tests.map((test, index) => ({
    ...test,
    steps: file.stepsAt(['tests', index, 'steps'], test.steps),
    hidden: isPrivate(file.name),
    file: file.name,
    line: file.lineOf(['tests', index]),
  }));
}

/** The debugger knows a global only as a register, and the program's own symbol of that name is just its number. */
function withRegisters(view: DataViewDeclaration, globals: Manifest['globals']): DataViewDeclaration {
  const fields = Object.entries(view).map(([key, value]) => [
    key,
    typeof value === 'string' && !['id', 'title', 'kind'].includes(key)
      ? withRegisterNames(value, { globals })
      : value,
  ]);
  return Object.fromEntries(fields);
}
