import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openEditor } from './editor-support';
import { labPage } from './lab-page';
import { HOSTS } from './support';

/** With no blanks, so that the editor's help with indentation never applies. The machine stops on line 3. */
const program = (line) =>
  `CMOVE(1,R1)|one\nCMOVE(2,R2)|two\n${line}|three\nCMOVE(4,R4)|four\nHALT()\nword:LONG(0)`;

/** The line that leads to each state, the keys that get there, and what the toolbar then says. */
const STATES = [
  ['DIV(R1,R31,R3)', ['F5'], 'Fault'],
  ['ST(R1,4)', ['F5'], 'Paused'],
  ['CMOVE(3,R3)', ['F7', 'F7'], 'Paused'],
  ['HALT()', ['F5'], 'Halted'],
  ['BR(.)', ['F5'], 'Running'],
  ['RDCHAR()', ['F5'], 'Waiting'],
  ['CMOVE(3,R3)', [], 'Ready'],
  ['CMOVE(3', [], 'Stopped'],
] as const;

const KEYS = [...'x7|', 'Enter', 'Backspace', 'Delete', 'Home', 'End', 'End'].concat(
  ['Left', 'Right', 'Up', 'Down'].map((side) => `Arrow${side}`),
);

/** What any plain editor does with a key. `column` is the one that moving up and down aims for. */
function press({ text, cursor, column = undefined }, key) {
  const startOf = (position) => text.slice(0, position).lastIndexOf('\n') + 1;
  const endOf = (position) => `${text}\n`.indexOf('\n', position);
  const replace = (from, to, typed = '') => ({
    text: text.slice(0, from) + typed + text.slice(to),
    cursor: from + typed.length,
  });
  const aim = column ?? cursor - startOf(cursor);
  const onLine = (start) => ({ text, cursor: Math.min(start + aim, endOf(start)), column: aim });
  switch (key) {
    case 'Home':
      return { text, cursor: startOf(cursor) };
    case 'End':
      return { text, cursor: endOf(cursor) };
    case 'ArrowLeft':
      return { text, cursor: Math.max(0, cursor - 1) };
    case 'ArrowRight':
      return { text, cursor: Math.min(text.length, cursor + 1) };
    case 'ArrowUp':
      return startOf(cursor) === 0 ? undefined : onLine(startOf(startOf(cursor) - 1));
    case 'ArrowDown':
      return endOf(cursor) === text.length ? undefined : onLine(endOf(cursor) + 1);
    case 'Delete':
      return replace(cursor, cursor + 1);
  }
  // Between two brackets, these two keys do more.
  if (key.length > 1 && text.slice(cursor - 1, cursor + 1) === '()') return undefined;
  if (key === 'Backspace') return replace(Math.max(0, cursor - 1), cursor);
  return replace(cursor, cursor, key === 'Enter' ? '\n' : key);
}

test.each(HOSTS)('random keys do what they do in a plain editor, in every state (%s)', async (host) => {
  const files = { 'main.asm': '.include beta.uasm\n.options tty\n.include part.asm\n', 'part.asm': '' };
  const { page, editor, tab, lines, goTo } = await openEditor(files, { host });
  const { keyboard } = page;
  const lab = labPage(page);
  const sequences = fc.sample(fc.array(fc.constantFrom(...KEYS), { minLength: 14, maxLength: 14 }), {
    seed: 11 + HOSTS.indexOf(host),
    numRuns: STATES.length,
  });

  for (const [index, [line, keys, status]] of STATES.entries()) {
    const text = program(line);
    await tab('part.asm').click();
    await editor.press('ControlOrMeta+a');
    await keyboard.insertText(text);
    await keyboard.press('Shift+F5');
    if (keys.length > 0) await lab.until('Ready');
    for (const key of keys) await keyboard.press(key);
    await lab.until(status);
    await goTo(3);

    let model = { text, cursor: text.indexOf('|two\n') + 5 };
    const pressed = [];
    // It starts in the comment of the marked line, where typing leaves the machine as it is.
    for (const key of ['End', 'x', 'x', 'ArrowDown', 'ArrowUp', 'x', ...sequences[index], 'x']) {
      const next = press(model, key);
      if (!next) continue;
      model = next;
      // An open list of completions would take these keys.
      if (/Enter|Up|Down/.test(key)) await keyboard.press('Escape');
      await keyboard.press(key);
      pressed.push(key);
      expect((await lines()).join('\n'), `${status}: ${pressed}`).toBe(model.text);
    }
  }
});
