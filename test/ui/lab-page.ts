// The Lab view as its tests and benchmarks drive it.
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { VIEW_BYTES, VIEW_HEIGHT, VIEW_WIDTH } from '../../src-main/maze/layout';

export const ENDLESS_LOOP = '.include beta.uasm\nloop: ADDC(R1, 1, R1)\n  ST(R1, 2048, R31)\n  BR(loop)\n';

/** Reads bits from a picture in which the memory view starts at `left`, `top`. */
export function bytesInPicture(
  png: Buffer,
  { left = 0, top = 0, scale }: { left?: number; top?: number; scale: number },
) {
  const { data, width } = PNG.sync.read(png);
  const bytes = new Uint8Array(VIEW_BYTES);
  for (let bit = 0; bit < 8 * VIEW_BYTES; bit++) {
    const x = Math.floor(left + ((bit % VIEW_WIDTH) + 0.5) * scale);
    const y = Math.floor(top + (Math.floor(bit / VIEW_WIDTH) + 0.5) * scale);
    if (data[4 * (y * width + x)] < 230) bytes[bit >> 3] |= 1 << (bit & 7);
  }
  return bytes;
}

export function labPage(page: Page) {
  const pane = (title: string) => page.getByRole('region', { name: title, exact: true });
  const button = (name: string) =>
    page.getByRole('group', { name: 'Machine controls' }).getByRole('button', { name, exact: true });
  const status = page.getByRole('status', { name: 'Machine', exact: true });
  const timeline = page.getByRole('slider', { name: 'Step of the run' });
  const picture = pane('Memory view').getByRole('application');
  const until = (state: string) => status.filter({ hasText: state }).waitFor();

  /** Where the memory view lies in the window while it is fitted. */
  async function geometry() {
    const { x, y, width, height } = (await picture.boundingBox())!;
    const fit = Math.min((Math.floor(width) - 8) / VIEW_WIDTH, (Math.floor(height) - 8) / VIEW_HEIGHT);
    const scale = fit >= 2 ? Math.floor(fit) : fit;
    const left = Math.round(x) + Math.round((Math.floor(width) - VIEW_WIDTH * scale) / 2);
    return { left, top: Math.round(y) + Math.round((Math.floor(height) - VIEW_HEIGHT * scale) / 2), scale };
  }

  async function pointAt(x: number, y: number) {
    const { left, top, scale } = await geometry();
    await page.mouse.move(left + (x + 0.5) * scale, top + (y + 0.5) * scale);
  }

  return {
    pane,
    button,
    timeline,
    picture,
    until,
    pointAt,
    ready: () => Promise.all([until('Ready'), picture.locator('canvas').waitFor()]),
    async show(title: string) {
      const tab = page.getByRole('tab', { name: title, exact: true });
      const more = page.getByRole('button', { name: 'More panes', includeHidden: true });
      await more.waitFor({ state: 'attached' });
      if ((await page.getByRole('tab', { name: title, exact: true, includeHidden: true }).count()) > 0)
        return tab.click();
      await more.click();
      await page.getByRole('menuitem', { name: title, exact: true }).click();
    },
    textOf: async (title: string) => (await pane(title).innerText()).replace(/\s+/g, ' '),
    notice: () => page.getByRole('status', { name: 'Why the machine stopped' }).innerText(),
    step: async () => Number(await timeline.getAttribute('aria-valuenow')),
    register: (number: number) => pane('Registers').getByRole('option').nth(number),
    bytesOnScreen: async () => bytesInPicture(await page.screenshot(), await geometry()),
    setSpeed: (end: 'slowest' | 'flat out') =>
      page.getByRole('slider', { name: 'Speed' }).press(end === 'slowest' ? 'Home' : 'End'),

    async clickPixel(x: number, y: number, options: { button?: 'right' } = {}) {
      await pointAt(x, y);
      await page.mouse.down(options);
      await page.mouse.up(options);
    },

    async setSeed(seed: number) {
      const field = page.getByRole('textbox', { name: 'Seed', exact: true });
      await field.fill(String(seed));
      await field.press('Enter');
    },
  };
}
