// The views of data in the desktop window, at their usual size and far beyond it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { labPage } from '../ui/lab-page';
import { launchApp } from '../ui/support/app';
import { frameTimes, percentile } from './measure';
import type { BenchContext } from './measure';

/** Scrambles `words` words for a while, and lays `blocks` blocks at the top of memory, every other one free. */
const programOf = (words: number, blocks: number) => `.include beta.uasm
  CMOVE(4, R26) SHLC(R26, 16, R26) CMOVE(${blocks / 2}, R4)
grow:
  CMOVE(3, R1) SUBC(R26, 20, R26) ST(R1, 4, R26)
  SUBC(R26, 20, R26) ST(R1, 4, R26) ST(R25, 0, R26) MOVE(R26, R25)
  CMOVE(${Math.ceil(8000 / blocks)}, R5)
scramble:
  RANDOM() SHRC(R0, 1, R1) MOVE(R0, R2) CMOVE(${words}, R0)
  DIV(R1, R0, R3) MUL(R3, R0, R3) SUB(R1, R3, R1) SHLC(R1, 2, R1) ST(R2, data, R1)
  SUBC(R5, 1, R5) BT(R5, scramble)
  SUBC(R4, 1, R4) BT(R4, grow)
  HALT()
data:
`;

const PAIRS = {
  'an array and a bitmap': (words: number) => [
    { id: 'bars', kind: 'array', at: 'data', length: words },
    { id: 'pixels', kind: 'bitmap', at: 'data', width: Math.sqrt(64 * words), height: Math.sqrt(16 * words) },
  ],
  'a heap and a list': () => [
    { id: 'blocks', kind: 'heap', at: 'R26', end: 0x40000, fields: ['next', 'size'], free: 'R25' },
    { id: 'free', kind: 'list', at: 'R25', fields: ['next', 'size'] },
  ],
};

export async function run({ scratch, report }: BenchContext) {
  for (const [size, words, blocks] of [
    ['usual', 64, 24],
    ['huge', 16_384, 4000],
  ] as const) {
    for (const [name, viewsOf] of Object.entries(PAIRS)) {
      const path = join(scratch, `${name}, ${size}`);
      mkdirSync(path);
      writeFileSync(join(path, 'main.asm'), programOf(words, blocks));
      const manifest = {
        version: 1,
        title: name,
        main: 'main.asm',
        handIn: ['main.asm'],
        views: viewsOf(words),
      };
      writeFileSync(join(path, 'assignment.yaml'), JSON.stringify(manifest));
      const app = await launchApp({ host: 'electron', path });
      try {
        const { page } = app;
        const lab = labPage(page);
        await lab.until('Ready');
        await lab.setSpeed('flat out');
        await lab.button('Run').click();
        await lab.until('Halted');
        await page.waitForTimeout(1000);
        const { x, y, width } = (await lab.timeline.boundingBox())!;
        await page.mouse.move(x + width - 10, y + 10);
        await page.mouse.down();
        const [gaps] = await Promise.all([
          frameTimes(page, 2000),
          page.mouse.move(x, y + 10, { steps: 120 }),
        ]);
        report({
          name: `dragging the timeline, with ${name}: ${size}`,
          value: (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap),
          unit: 'fps',
          note: `99th percentile ${percentile(gaps, 99).toFixed(0)} ms`,
        });
      } finally {
        await app.close();
      }
    }
  }
}
