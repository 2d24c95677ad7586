import type { Page } from 'playwright-core';

/** Drags files in from outside and drops them on the left of the window, where the editor is. */
export async function dropFiles(page: Page, files: string[]) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 200,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}
