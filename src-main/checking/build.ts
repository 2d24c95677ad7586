import { assemble, LIBRARY_NAME } from '../beta/assembler/assemble';
import type { Assembly, ReadSource } from '../beta/assembler/assemble';
import type { Diagnostic, Place } from '../beta/diagnostic';
import type { Program } from '../beta/program';
import { Refusal } from '../base/refusal';
import { isError, withoutRun } from './verdict';
import type { Finding } from './verdict';

/** A student's texts by name: the files to hand in, and whatever they include. */
export type StudentFiles = Record<string, string>;

/** What an assignment says of how a solution is put together. */
export interface BuildRules {
  main: string;
  /** The assignment's own texts, which are used whatever copies of them the student has. */
  given: Record<string, string>;
  handIn: string[];
  /** What may be handed in besides. */
  optional?: { file: string }[];
  /** Labels that the student must define under these very names. */
  requiredLabels?: string[];
}

export interface Build {
  assembly: Assembly;
  /** Undefined if any finding is an error. */
  program: Program | undefined;
  /** Those of the student's that were read. */
  files: StudentFiles;
  findings: Finding[];
}

export function readerOf(files: StudentFiles): ReadSource {
  return (name) => (Object.hasOwn(files, name) ? files[name] : undefined);
}

/** `findMistakes` adds what makes a program that assembles unfit to be run. */
export function buildSolution(
  rules: BuildRules,
  readStudentFile: ReadSource,
  findMistakes: (program: Program, ownFiles: string[]) => Diagnostic[] = () => [],
): Build {
  const readGiven = readerOf(rules.given);
  const texts = new Map<string, string>();
  const assembly = assemble(
    rules.main,
    (name) => {
      const given = readGiven(name);
      if (given !== undefined || name.toLowerCase() === LIBRARY_NAME) return given;
      if (/^(\.\.|[a-z]:)?\//i.test(name)) throw new Refusal(`${name} lies outside the submission.`);
      const text = readStudentFile(name);
      if (text !== undefined) texts.set(name, text);
      return text;
    },
    rules,
  );

  const ownFiles = [...texts.keys()];
  const top = { file: ownFiles[0] ?? rules.handIn[0], line: 1, column: 1 };
  const isGiven = ({ file }: Place): boolean => readGiven(file) !== undefined;
  const allowed = [...rules.handIn, ...(rules.optional ?? []).map(({ file }) => file)];
  // What goes wrong in a given file tends to follow from a mistake in the solution, so it comes last.
  const findings = [
    ...assembly.diagnostics.filter((diagnostic) => !isGiven(diagnostic)),
    ...assembly.diagnostics
      .filter((diagnostic) => isGiven(diagnostic) && isError(diagnostic))
      .map((diagnostic) => inStudentsFile(diagnostic, rules, ownFiles, top)),
    ...(assembly.program ? findMistakes(assembly.program, ownFiles) : []),
    ...ownFiles.filter((name) => !allowed.includes(name)).map((name) => extraFileWarning(name, rules, top)),
  ].map((diagnostic): Finding =>
    isError(diagnostic)
      ? { ...withoutRun(diagnostic), code: 'assembly', cause: diagnostic.code }
      : withoutRun(diagnostic),
  );
  return {
    assembly,
    program: findings.some(isError) ? undefined : assembly.program,
    files: Object.fromEntries(texts),
    findings,
  };
}

/** A given file is right, so what the assembler finds there is the solution's doing. */
function inStudentsFile(
  diagnostic: Diagnostic,
  { given, handIn }: BuildRules,
  ownFiles: string[],
  top: Place,
): Diagnostic {
  const { severity, code, message, remedy, fix, notes = [], file, line, column, endColumn } = diagnostic;
  let explanation = { message, remedy };
  if (code === 'duplicate-name') {
    explanation = { message: `${file} defines this name too.`, remedy: 'Choose another name.' };
  } else if (
    code === 'missing-include' &&
    handIn.some((name) => !ownFiles.includes(name) && message.includes(name))
  ) {
    explanation = { message, remedy: `The solution is made of ${handIn.join(', ')}, named just so.` };
  } else if (code === 'undefined-symbol' && endColumn !== undefined) {
    const name = given[file].split('\n', line)[line - 1].slice(column - 1, endColumn - 1);
    explanation = {
      message: `There is no label ${name}, which ${file} needs.`,
      remedy: `Start your procedure with the line ${name}: spelt just so, in the same letter case.`,
    };
  }
  return {
    severity,
    code,
    ...explanation,
    fix: fix && ownFiles.includes(fix.place.file) ? fix : undefined,
    notes: [{ message: `In ${file}, here`, place: { file, line, column } }],
    ...(notes.find(({ place }) => place && ownFiles.includes(place.file))?.place ?? top),
  };
}

function extraFileWarning(name: string, { handIn }: BuildRules, top: Place): Diagnostic {
  return {
    severity: 'warning',
    code: 'extra-file',
    message: `The solution includes ${name}, but only ${handIn.join(', ')} may be handed in.`,
    remedy: `Move its text into ${top.file}.`,
    ...top,
  };
}

/** What the assembler warns of, such as a mask cut down to 16 bits, is the first thing to look at in a failure. */
export function withSuspectWarning(findings: Finding[], { assembly, files }: Build): Finding[] {
  const [first, ...others] = findings;
  const suspect = assembly.diagnostics.find(({ file }) => Object.hasOwn(files, file));
  if (!first || !isError(first) || !suspect) return findings;
  const { message, file, line, column } = suspect;
  const note = { message: `This warning may be the cause: ${message}`, place: { file, line, column } };
  return [{ ...first, notes: [note, ...(first.notes ?? [])] }, ...others];
}
