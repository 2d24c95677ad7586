import { assemble, LIBRARY_NAME } from '../../beta/assembler/assemble';
import type { Assembly, ReadSource } from '../../beta/assembler/assemble';
import type { Diagnostic } from '../../beta/diagnostic';
import { placeOfWord } from '../../beta/program';
import type { Program } from '../../beta/program';
import { Refusal } from '../../base/refusal';
import { MAZE_PROCEDURE } from '../../maze/procedure';
import { MAIN_FILE, mazeProgramFiles, STARTER_FILES, STUDENT_FILE } from '../assignment-files';
import { withoutRun } from './verdict';
import type { Finding } from './verdict';

/** A student's texts by name: `perfect_maze.asm`, and whatever it includes. */
export type StudentFiles = Record<string, string>;

export interface Build {
  assembly: Assembly;
  /** Undefined if any finding is an error. */
  program: Program | undefined;
  files: StudentFiles;
  findings: Finding[];
}

/** `main.asm` loads the stack's address from a signed 16-bit constant. */
const HIGHEST_STACK_ADDRESS = 0x7fff;
const TOP_OF_FILE = { file: STUDENT_FILE, line: 1, column: 1 };

export function readerOf(files: StudentFiles): ReadSource {
  return (name) => (Object.hasOwn(files, name) ? files[name] : undefined);
}

/** Assembles a solution under our own `main.asm` and `beta.uasm`, whatever copies of them the student has. */
export function buildSolution(readStudentFile: ReadSource): Build {
  const texts = new Map<string, string>();
  const assembly = assemble(MAIN_FILE, (name) => {
    if (name === MAIN_FILE) return STARTER_FILES[MAIN_FILE];
    if (name === LIBRARY_NAME) return undefined;
    if (/^(\.\.|[a-z]:)?\//i.test(name)) throw new Refusal(`${name} lies outside the submission.`);
    const text = readStudentFile(name);
    if (text !== undefined) texts.set(name, text);
    return text;
  });

  // What goes wrong in main.asm tends to follow from a mistake in the solution, so it comes last.
  const isInMain = ({ file }: Diagnostic): number => Number(file === MAIN_FILE);
  const diagnostics = [...assembly.diagnostics].sort((a, b) => isInMain(a) - isInMain(b)).map(inStudentsFile);
  if (assembly.program) diagnostics.push(...layoutErrors(assembly.program));
  for (const name of texts.keys()) if (name !== STUDENT_FILE) diagnostics.push(extraFileWarning(name));
  const findings = diagnostics.map((diagnostic) =>
    withoutRun(diagnostic.severity === 'error' ? asAssemblyError(diagnostic) : diagnostic),
  );
  const isSound = findings.every(({ severity }) => severity !== 'error');
  return {
    assembly,
    program: isSound ? assembly.program : undefined,
    files: Object.fromEntries(texts),
    findings,
  };
}

function asAssemblyError(diagnostic: Diagnostic): Diagnostic & { cause: string } {
  return { ...diagnostic, code: 'assembly', cause: diagnostic.code };
}

/** `main.asm` is right, so what the assembler finds there is the solution's doing. */
function inStudentsFile(diagnostic: Diagnostic): Diagnostic {
  if (diagnostic.file !== MAIN_FILE) return diagnostic;
  const { severity, code, message, remedy, notes = [], file, line, column } = diagnostic;
  const ownPlace = notes.find(
    ({ place }) => place && place.file !== MAIN_FILE && place.file !== LIBRARY_NAME,
  )?.place;
  let explanation = { message, remedy };
  if (code === 'duplicate-name') {
    explanation = { message: 'main.asm defines this name too.', remedy: 'Choose another name.' };
  } else if (STARTER_FILES[MAIN_FILE].split('\n')[line - 1].includes(`CALL(${MAZE_PROCEDURE}`)) {
    explanation = {
      message: `There is no label ${MAZE_PROCEDURE}, which main.asm calls.`,
      remedy: `Start your procedure with the line ${MAZE_PROCEDURE}: in lower case.`,
    };
  }
  return {
    severity,
    code,
    ...explanation,
    notes: [{ message: 'In main.asm, here', place: { file, line, column } }],
    ...(ownPlace ?? TOP_OF_FILE),
  };
}

/** What assembles, but can't be run fairly: a solution that lies on top of `main.asm`, or pushes the stack away. */
function layoutErrors(program: Program): Diagnostic[] {
  const error = { severity: 'error', code: 'layout' } as const;
  const stackAddress = program.labels.get('stack__') ?? 0;
  const places = Array.from({ length: mainWords() }, (_, wordIndex) => placeOfWord(program, wordIndex));
  const intruder = places.find((place) => place && place.file !== MAIN_FILE);
  if (intruder || stackAddress <= 4 * mainWords()) {
    const message = 'The solution moves . back into the memory that main.asm has filled.';
    return [{ ...error, message, remedy: 'Remove the assignment to the dot.', ...(intruder ?? TOP_OF_FILE) }];
  }
  if (stackAddress > HIGHEST_STACK_ADDRESS) {
    const message = `The solution is too large: the stack would start at ${stackAddress}, and main.asm can put it no higher than ${HIGHEST_STACK_ADDRESS}.`;
    return [
      { ...error, message, remedy: 'Reserve less. The stack needs no STORAGE of yours.', ...TOP_OF_FILE },
    ];
  }
  return [];
}

let knownMainWords: number | undefined;

/** How many words `main.asm` fills before it includes the solution. */
export function mainWords(): number {
  knownMainWords ??= assemble(
    MAIN_FILE,
    readerOf(mazeProgramFiles(`${MAZE_PROCEDURE}:`)),
  ).program?.labels.get(MAZE_PROCEDURE);
  return (knownMainWords ?? 0) / 4;
}

function extraFileWarning(name: string): Diagnostic {
  return {
    severity: 'warning',
    code: 'extra-file',
    message: `The solution includes ${name}, but only ${STUDENT_FILE} may be handed in.`,
    remedy: `Move its text into ${STUDENT_FILE}.`,
    ...TOP_OF_FILE,
  };
}
