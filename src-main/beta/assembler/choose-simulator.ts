// Tells the simulator from what the caller, a comment or the main file's text says.
import type { Diagnostic } from '../diagnostic';
import { PROFILE_IDS, type ProfileId } from '../profiles';
import { SIMULATOR_COMMENT, simulatorComment, SIMULATORS, type SimulatorChoice } from '../simulators';
import { chooseDialect } from './choose-dialect';
import { LIBRARY_NAME } from './library';

/** What is known before the library has been read. */
export function chooseSimulator(
  file: string,
  text: string,
  fixed?: ProfileId,
): { choice: SimulatorChoice; warning?: Diagnostic } {
  const fixedChoice = (
    id: ProfileId,
    fixedBy: SimulatorChoice['fixedBy'],
    reason: string,
  ): { choice: SimulatorChoice } => ({
    choice: { id, dialect: SIMULATORS[id].dialect, fixedBy, reason },
  });
  if (fixed)
    return fixedChoice(fixed, 'caller', `the assignment or the command fixes the simulator as ${fixed}`);
  const comment = SIMULATOR_COMMENT.exec(text.replace(/^\uFEFF/, ''));
  const named = PROFILE_IDS.find((id) => id === comment?.[1]);
  if (named) return fixedChoice(named, 'comment', `a comment in ${file} fixes the simulator as ${named}`);

  const { dialect, reason } = chooseDialect(file, text);
  const choice: SimulatorChoice = {
    id: dialect.name === 'browser' ? 'mit-browser' : 'course',
    dialect,
    reason,
  };
  if (!comment) return { choice };
  const warning: Diagnostic = {
    severity: 'warning',
    code: 'simulator',
    message: `There is no simulator named "${comment[1].slice(0, 40)}", so it is chosen from the files.`,
    remedy: `Write one of ${PROFILE_IDS.join(', ')}.`,
    file,
    line: comment.input.slice(0, comment.index).split('\n').length,
    column: 1,
  };
  return { choice, warning };
}

/** A program that calls XNOR and brings no library is one for the later Java BSim. Gives the warning that says so. */
export function missingXnor(diagnostics: Diagnostic[]): Diagnostic | undefined {
  const use = diagnostics.find(
    ({ code, message }) => code === 'unknown-macro' && /named XNORC?\.$/.test(message),
  );
  if (!use) return undefined;
  return {
    ...use,
    severity: 'warning',
    code: 'simulator',
    message: `${SIMULATORS.course.title} has no XNOR, and the program brings no ${LIBRARY_NAME}, so it runs as in ${SIMULATORS.sutd.title}.`,
    remedy: `Put your course's ${LIBRARY_NAME} beside it, or add the line: ${simulatorComment('sutd').trim()}`,
  };
}
