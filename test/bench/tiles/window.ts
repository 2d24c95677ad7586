import { launchApp } from '../../ui/support/app';
import { percentile, timings, type BenchContext } from '../measure';

const FRAMES = 240;

export async function benchWindow({ report }: BenchContext) {
  const app = await launchApp({ size: { width: 1920, height: 1080 } });
  const { page } = app;
  const canvas = page.getByRole('region', { name: 'Map', exact: true }).getByRole('application');

  async function generate(side) {
    await page.getByLabel('Width', { exact: true }).fill(`${side}`);
    await page.getByLabel('Height', { exact: true }).fill(`${side}`);
    await page.keyboard.press('Enter');
    await page.getByText(`${side}×${side}, seed`).waitFor();
  }

  /** Sends the map one key or turn of the wheel at each display refresh, going through `inputs` evenly. */
  async function frames(name, inputs: (string | number)[] = []) {
    const times = await canvas.evaluate(
      async (element, { inputs, count }) => {
        const stamps: number[] = [];
        while (stamps.length <= count) {
          const input = inputs[Math.floor((stamps.length / (count + 1)) * inputs.length)];
          if (typeof input === 'string') element.dispatchEvent(new KeyboardEvent('keydown', { key: input }));
          if (typeof input === 'number')
            element.dispatchEvent(new WheelEvent('wheel', { deltaY: input, clientX: 1100, clientY: 560 }));
          stamps.push(await new Promise(requestAnimationFrame));
        }
        return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
      },
      { inputs, count: FRAMES },
    );
    const note = `frame time: 95% within ${percentile(times, 95).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;
    report({
      name: `Window, ${name}`,
      value: (1000 * FRAMES) / times.reduce((sum, time) => sum + time),
      unit: 'frames/s',
      note,
    });
  }

  async function zoomFromFit(steps) {
    await canvas.press('0');
    for (let step = 0; step < steps; step++) await canvas.press('+');
  }

  try {
    await app.showView('Studio');
    await canvas.waitFor();
    const [wait] = await timings(1, () => generate(10_001));
    report({ name: 'Window, from Generate to a solved 10001×10001 on screen', value: wait, unit: 'ms' });
    await page.getByRole('button', { name: 'Solution' }).click();
    await frames('10001×10001, zooming all the way in and out', [-20, 20]);
    const square = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
    for (const [steps, distance] of [
      [3, 'from afar'],
      [6, 'at a pixel a tile'],
      [12, 'close up'],
    ]) {
      await zoomFromFit(steps);
      await frames(`10001×10001, panning ${distance}`, square);
    }

    await generate(1001);
    await page.getByRole('button', { name: 'Watch generation' }).click();
    await page.getByRole('group', { name: 'Playback' }).waitFor();
    await frames('watching a 1001×1001 being generated');

    await page.getByRole('button', { name: 'Dungeon' }).click();
    await generate(501);
    await zoomFromFit(4);
    await frames('501×501 dungeon, panning', square);
    await page.getByRole('button', { name: 'Play' }).click();
    await frames('501×501 dungeon, a move at every frame', Array(10).fill(square).flat());
  } finally {
    await app.close();
  }
}
