import { scratchFolder } from '../support/cli';
import { openApp } from './support';

/** Opens a folder of `files`, with ways to work in the Source pane as a student does. */
export async function openEditor(files, options = {}) {
  const folder = scratchFolder(files);
  const app = await openApp({ path: folder, ...options });
  const { page } = app;
  const source = page.getByRole('region', { name: 'Source' });
  const editor = source.locator('.cm-content');
  await editor.waitFor();

  return {
    ...app,
    folder,
    source,
    editor,
    problems: page.getByRole('region', { name: 'Problems' }),
    tab: (name) => source.getByRole('tab', { name }),
    lines: () => editor.locator('.cm-line').allTextContents(),
    currentLine: () => editor.locator('[aria-current=step]').allTextContents(),
    lineNumber: (line) => source.locator('.cm-lineNumbers').getByText(String(line), { exact: true }).last(),

    /** Puts the cursor at a line and column, by keyboard. */
    async goTo(line, column = 1) {
      await editor.focus();
      await page.keyboard.press('Control+Home');
      for (let moved = 1; moved < line; moved++) await page.keyboard.press('ArrowDown');
      if (column === 'end') await page.keyboard.press('End');
      else for (let moved = 1; moved < column; moved++) await page.keyboard.press('ArrowRight');
    },
  };
}
