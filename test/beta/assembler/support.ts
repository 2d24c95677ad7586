import { assemble } from '../../../src-main/beta/assembler/assemble';

/** Assembles `main.asm` among `files`. */
export function assembleFiles(files, options = {}) {
  const read = (name) => (Object.hasOwn(files, name) ? files[name] : undefined);
  return assemble('main.asm', read, { requiredLabels: ['perfect_maze'], ...options });
}

/** Assembles `text` below an include of beta.uasm, so its first line is line 2. */
export function assembleText(text, otherFiles = {}) {
  return assembleFiles({ 'main.asm': `.include beta.uasm\n${text}`, ...otherFiles });
}

/** The text after a quick fix. */
export function applyFix(text, { place, text: replacement }) {
  const lines = text.split('\n');
  const line = lines[place.line - 1];
  lines[place.line - 1] = line.slice(0, place.column - 1) + replacement + line.slice(place.endColumn - 1);
  return lines.join('\n');
}

/** Takes the marks out of a text with one stretch between ⟦ and ⟧, and gives that stretch's place. */
export function marked(written) {
  const lines = written.split('\n');
  const line = lines.findIndex((text) => text.includes('⟦'));
  const [column, endColumn] = [lines[line].indexOf('⟦') + 1, lines[line].indexOf('⟧')];
  return {
    text: written.replace(/[⟦⟧]/g, ''),
    place: { file: 'main.asm', line: line + 1, column, endColumn },
  };
}
